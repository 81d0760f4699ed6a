set(assets_folder ${PROJECT_SOURCE_DIR}/assets)
file(GLOB assets CONFIGURE_DEPENDS ${assets_folder}/fish/*.bmp ${assets_folder}/reef/*.png ${assets_folder}/icon/*.png)
add_custom_command(OUTPUT embedded_assets.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${assets}" -DFOLDER=${assets_folder} -DOUTPUT=embedded_assets.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${assets} embed.cmake
  VERBATIM)

emberfin_library(scenes
  ${CMAKE_CURRENT_BINARY_DIR}/embedded_assets.cpp
  assets.cpp
  blaze/blaze.cpp
  blaze/embers.cpp
  blaze/figure.cpp
  blaze/fuel.cpp
  blaze/kernels.cpp
  blaze/noise.cpp
  blaze/painter.cpp
  blaze/sheet.cpp
  blaze/silhouette.cpp
  blaze/updraft.cpp
  fish/fish.cpp
  fish/school.cpp
  flame/blur.cpp
  flame/flame.cpp
  reef/art.cpp
  reef/bubbles.cpp
  reef/feeding.cpp
  reef/figure.cpp
  reef/reef.cpp
  reef/ripples.cpp
  reef/route.cpp
  reef/scenery.cpp
  reef/school.cpp
  reef/turning.cpp
  reef/water.cpp
  program.cpp
  shared_options.cpp
)
# Like anyone else's scenes, ours see the public headers and nothing more.
target_link_libraries(emberfin_scenes PRIVATE emberfin::emberfin emberfin_simd)
set_source_files_properties(program.cpp PROPERTIES COMPILE_DEFINITIONS EMBERFIN_VERSION="${PROJECT_VERSION}")
