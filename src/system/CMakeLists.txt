emberfin_library(system
)
if(NOT WIN32)
  target_sources(emberfin_system PRIVATE posix/host.cpp posix/process.cpp)
endif()
target_link_libraries(emberfin_system PUBLIC emberfin_core)
