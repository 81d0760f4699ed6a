target_sources(emberfin_media PRIVATE
  ../../core/viewport.cpp
)
target_link_libraries(emberfin_media PRIVATE SDL2::SDL2 SDL2_image::SDL2_image)
