#pragma once

// Apart from sdl_handles.hpp, because it brings in the window system's own headers and their macros.

#include "sdl_handles.hpp"

#include <SDL_syswm.h>

namespace emberfin {

/// The window system's handles behind that window. `action` is for the error.
inline SDL_SysWMinfo system_info_of(SDL_Window* window, const char* action) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE) throw_sdl_error(action);
    return info;
}

}  // namespace emberfin
