# The icon, the manifest, the version and the screensaver's name.
enable_language(RC)
configure_file(emberfin.rc.in emberfin.rc @ONLY)
add_library(emberfin_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/emberfin.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/emberfin.rc PROPERTIES
  OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/emberfin.manifest;${PROJECT_SOURCE_DIR}/assets/icon/emberfin.ico")
# Microsoft's linker would add a second manifest.
target_link_options(emberfin_resources INTERFACE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
