emberfin_library(platform
  atlas.cpp
  backends.cpp
  indexed_compositor.cpp
  texture_painter.cpp
  sdl/renderer_painter.cpp
  sdl/sdl_backend.cpp
  sdl/sdl_events.cpp
  sdl/sdl_window.cpp
  sdl/surface_painter.cpp
  sdl/wayland.cpp
)
target_link_libraries(emberfin_platform PUBLIC emberfin_core PRIVATE SDL2::SDL2)
if(TARGET X11::Xext)
  target_sources(emberfin_platform PRIVATE sdl/x11.cpp)
  target_compile_definitions(emberfin_platform PRIVATE EMBERFIN_X11)
  target_link_libraries(emberfin_platform PRIVATE X11::X11 X11::Xext)
endif()
if(WAYLAND_CLIENT_LIBRARY AND WAYLAND_CLIENT_HEADERS)
  target_compile_definitions(emberfin_platform PRIVATE EMBERFIN_WAYLAND)
  target_include_directories(emberfin_platform SYSTEM PRIVATE ${WAYLAND_CLIENT_HEADERS})
  target_link_libraries(emberfin_platform PRIVATE ${WAYLAND_CLIENT_LIBRARY})
endif()
if(WIN32)
  add_subdirectory(directx)
endif()
