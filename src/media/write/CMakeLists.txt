target_sources(emberfin_media PRIVATE
  census.cpp
  developer.cpp
  files.cpp
  gif.cpp
  gif_frame.cpp
  lzw.cpp
  picture.cpp
  png.cpp
  png_files.cpp
  sheet.cpp
  video.cpp
  yuv.cpp
)
target_link_libraries(emberfin_media PRIVATE emberfin_simd GIF::GIF ZLIB::ZLIB Threads::Threads)
