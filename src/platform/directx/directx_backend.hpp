#pragma once

#include "backend.hpp"

#include <memory>

namespace emberfin {

/// Win32 windows and input, drawn by DirectDraw or Direct3D 8. Use it from one thread.
std::unique_ptr<Backend> open_directx_backend();

}  // namespace emberfin
