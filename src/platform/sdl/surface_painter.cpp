#include "compositor.hpp"
#include "sdl_painter.hpp"

#include <vector>

namespace emberfin {
namespace {

class SurfacePainter final : public SdlPainter {
public:
    explicit SurfacePainter(SDL_Window* window) : window_(window) {
        // Left alone, SDL would put this surface into an OpenGL texture. Wayland and macOS have no other way.
        if (sdl_video_driver() != "wayland" && sdl_video_driver() != "cocoa" && sdl_video_driver() != "KMSDRM")
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        unshown_.reserve(1024);
    }

    [[nodiscard]] std::string name() const override { return "surface"; }

    [[nodiscard]] Size size() const override { return {surface().w, surface().h}; }

    void draw(const Frame& frame, View view) override {
        SDL_Surface& target = surface();
        const Uint32 format = target.format->format;
        const bool direct = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
        const Size size{target.w, target.h};
        staging_.resize(direct ? 0 : size.area());
        const PixelView pixels = direct ? PixelView{static_cast<Pixel*>(target.pixels), target.pitch / 4, size}
                                        : PixelView{staging_.data(), size.width, size};

        for (const Rect area : compositor_.paint(frame, view, pixels)) {
            unshown_.push_back({area.x, area.y, area.width, area.height});
            if (direct) continue;
            Uint8* to =
                static_cast<Uint8*>(target.pixels) + area.y * target.pitch + area.x * target.format->BytesPerPixel;
            check_sdl(SDL_ConvertPixels(area.width, area.height, SDL_PIXELFORMAT_RGB888, pixels.part(area).pixels,
                                        size.width * 4, format, to, target.pitch),
                      "convert to the window's pixel format");
        }
    }

    void read(Size size, void* pixels) override {
        const SDL_Surface& target = surface();
        check_sdl(SDL_ConvertPixels(size.width, size.height, target.format->format, target.pixels, target.pitch,
                                    SDL_PIXELFORMAT_ARGB8888, pixels, size.width * 4),
                  "read the window's surface");
    }

    void show() override {
        if (unshown_.empty()) return;
        check_sdl(SDL_UpdateWindowSurfaceRects(window_, unshown_.data(), static_cast<int>(unshown_.size())),
                  "update the window");
        unshown_.clear();
    }

    void forget(bool /*textures*/) override {
        compositor_.invalidate();
        unshown_.clear();
    }

private:
    SDL_Surface& surface() const { return *check_sdl(SDL_GetWindowSurface(window_), "get the window's surface"); }

    SDL_Window* window_;
    Compositor compositor_;
    /// For displays of other depths, such as a 16-bit remote desktop.
    std::vector<Pixel> staging_;
    std::vector<SDL_Rect> unshown_;
};

}  // namespace

std::unique_ptr<SdlPainter> open_surface_painter(SDL_Window* window) {
    return std::make_unique<SurfacePainter>(window);
}

}  // namespace emberfin
