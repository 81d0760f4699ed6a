emberfin_library(system
  terminal.cpp
)
if(WIN32)
  target_sources(emberfin_system PRIVATE windows/host.cpp windows/process.cpp windows/win32.cpp)
  target_include_directories(emberfin_system PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/windows>)
else()
  target_sources(emberfin_system PRIVATE posix/host.cpp posix/process.cpp)
endif()
target_link_libraries(emberfin_system PUBLIC emberfin_core)
