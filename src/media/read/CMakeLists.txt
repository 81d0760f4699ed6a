target_sources(emberfin_media PRIVATE
  backdrop.cpp
  built_in_palettes.cpp
  color_key.cpp
  formats/bmp.cpp
  formats/exif.cpp
  formats/format.cpp
  formats/gif.cpp
  formats/jpeg.cpp
  formats/pcx.cpp
  formats/png.cpp
  formats/tga.cpp
  input_file.cpp
  palette_file.cpp
  palette_layout.cpp
  palette_source.cpp
  palette_text.cpp
  pictures.cpp
  sprite_files.cpp
)
target_link_libraries(emberfin_media PRIVATE SDL2::SDL2 SDL2_image::SDL2_image GIF::GIF ZLIB::ZLIB)
