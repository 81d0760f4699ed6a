target_sources(emberfin_media PRIVATE
  built_in_palettes.cpp
  color_key.cpp
  input_file.cpp
  palette_layout.cpp
  palette_source.cpp
  pictures.cpp
  sprite_files.cpp
)
target_link_libraries(emberfin_media PRIVATE SDL2::SDL2 SDL2_image::SDL2_image)
