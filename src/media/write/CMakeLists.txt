target_sources(emberfin_media PRIVATE
  developer.cpp
  files.cpp
  picture.cpp
  png.cpp
  png_files.cpp
)
target_link_libraries(emberfin_media PRIVATE GIF::GIF ZLIB::ZLIB Threads::Threads)
