emberfin_library(media png_chunk.cpp)
add_subdirectory(read)
add_subdirectory(write)
target_link_libraries(emberfin_media PUBLIC emberfin_core emberfin_system)
