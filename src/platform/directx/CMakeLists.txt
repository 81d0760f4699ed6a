target_sources(emberfin_platform PRIVATE
  directdraw.cpp
  directdraw_exclusive.cpp
  directdraw_windowed.cpp
  directx_backend.cpp
  hresult.cpp
  monitors.cpp
  native_input.cpp
  native_window.cpp
)
# ddraw.dll and d3d8.dll are not linked: they are loaded when a window needs them.
target_link_libraries(emberfin_platform PRIVATE emberfin_system dwmapi dxguid imm32 winmm)

# Windows has no 64-bit d3d8.dll, and Microsoft's SDKs no longer have its header.
if(MINGW AND CMAKE_SIZEOF_VOID_P EQUAL 4)
  target_sources(emberfin_platform PRIVATE direct3d.cpp direct3d_textures.cpp)
  target_compile_definitions(emberfin_platform PUBLIC EMBERFIN_DIRECT3D8)
else()
  message(WARNING "Only a 32-bit MinGW build has Direct3D 8. This one draws sprites through DirectDraw.")
endif()
