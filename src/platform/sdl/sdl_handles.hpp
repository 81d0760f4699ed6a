#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace emberfin {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
};

template <class Type> using SdlHandle = std::unique_ptr<Type, SdlDeleter>;

[[noreturn]] inline void throw_sdl_error(const char* action) {
    throw std::runtime_error(std::string("SDL cannot ") + action + ": " + SDL_GetError());
}

inline void check_sdl(int status, const char* action) {
    if (status < 0) throw_sdl_error(action);
}

template <class Type> Type* check_sdl(Type* result, const char* action) {
    if (result == nullptr) throw_sdl_error(action);
    return result;
}

/// "x11", "wayland", "windows", "cocoa", "offscreen" and so on.
inline std::string_view sdl_video_driver() {
    return SDL_GetCurrentVideoDriver();
}

}  // namespace emberfin
