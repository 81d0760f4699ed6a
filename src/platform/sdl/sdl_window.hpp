#pragma once

#include "backend.hpp"
#include "hosted_window.hpp"
#include "sdl_painter.hpp"
#include "wayland.hpp"

namespace emberfin {

class SdlWindow final : public Window {
public:
    explicit SdlWindow(const WindowOptions& options);
    ~SdlWindow() override;

    /// Null if there is no such window any more.
    static SdlWindow* with_id(Uint32 id);

    [[nodiscard]] std::string renderer() const override { return painter_->name(); }
    [[nodiscard]] Size size() const override { return painter_->size(); }
    [[nodiscard]] double refresh_rate() const override;
    bool present(const Frame& frame, View view) override;
    Image capture(const Frame& frame, View view) override;
    void finish() override;
    void toggle_fullscreen() override;

    /// SDL gives the mouse in the desktop's units, which on a HiDPI display are not pixels.
    [[nodiscard]] Event pointer_event(int x, int y) const;

private:
    static int SDLCALL watch(void* self, SDL_Event* event);
    /// On the desktop, in its units.
    [[nodiscard]] SDL_Rect area() const;
    bool is_on_show();
    [[nodiscard]] bool sleeps_with_monitor() const;
    void draw(const Frame& frame, View view);
    void set_fullscreen(bool fullscreen);
    [[nodiscard]] bool has_flag(Uint32 flags) const { return (SDL_GetWindowFlags(window_.get()) & flags) != 0; }

    [[maybe_unused]] WindowOptions::Role role_;
    /// Null unless it is embedded.
    std::unique_ptr<HostedWindow> hosted_;
    SdlHandle<SDL_Window> window_;
    std::unique_ptr<SdlPainter> painter_;
    /// Null unless it is on Wayland.
    std::unique_ptr<FrameDemand> demand_;
    /// Where to go back to, while it fills the screen with no window manager.
    std::optional<SDL_Rect> windowed_area_;
    bool pixels_lost_ = false;
    bool textures_lost_ = false;
};

}  // namespace emberfin
