emberfin_library(core
  compositor.cpp
  draw_scene.cpp
  image.cpp
  layer_scaler.cpp
  options.cpp
  placement.cpp
  quantizer.cpp
  row_kernels.cpp
  sprite_band.cpp
  sprite_bins.cpp
  text.cpp
  viewport.cpp
)
target_link_libraries(emberfin_core PRIVATE emberfin_simd)
