#pragma once

#include "sdl_handles.hpp"
#include "viewport.hpp"

namespace emberfin {

/// One of the two ways to get a frame into an SDL window. The window must outlive it.
class SdlPainter {
public:
    SdlPainter() = default;
    SdlPainter(const SdlPainter&) = delete;
    SdlPainter& operator=(const SdlPainter&) = delete;
    virtual ~SdlPainter() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual Size size() const = 0;

    virtual void draw(const Frame& frame, View view) = 0;
    /// What `draw` left in the target, from its top left corner, as 0xAARRGGBB with any alpha.
    virtual void read(Size size, void* pixels) = 0;
    virtual void show() = 0;

    /// The window's pixels are gone; with `textures`, so is everything on the device.
    virtual void forget(bool textures) = 0;
};

/// The CPU compositor, straight into the window's surface.
std::unique_ptr<SdlPainter> open_surface_painter(SDL_Window* window);

/// Textures, through SDL's renderer. With `real_gpu_only`, null if that fails or would be emulated on the CPU.
std::unique_ptr<SdlPainter> open_renderer_painter(SDL_Window* window, bool vsync, bool real_gpu_only);

/// False if there certainly is none. Far cheaper than loading OpenGL to ask.
bool may_have_gpu();

}  // namespace emberfin
