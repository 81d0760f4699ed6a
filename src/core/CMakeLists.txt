emberfin_library(core
  draw_scene.cpp
  image.cpp
  options.cpp
  quantizer.cpp
  text.cpp
  viewport.cpp
)
target_link_libraries(emberfin_core PRIVATE emberfin_simd)
