#include "sdl_window.hpp"

#include "sdl_events.hpp"
#include "x11.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace emberfin {
namespace {

constexpr const char* owner_key = "emberfin";

std::unique_ptr<HostedWindow> open_hosted_window(const WindowOptions& options) {
    if (options.role != WindowOptions::Role::embedded) return nullptr;
#ifdef EMBERFIN_X11
    return open_x11_hosted_window(options.host);
#else
    throw InputError("the sdl backend can draw in another program's window only on X11");
#endif
}

SDL_Rect display_area(int display) {
    SDL_Rect area{};
    check_sdl(SDL_GetDisplayBounds(display, &area), "measure a display");
    return area;
}

/// Hidden, because trying a renderer may make SDL replace it, which would flash.
SdlHandle<SDL_Window> create_window(const WindowOptions& options) {
    const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(options.display));
    // On Windows SDL counts in pixels. Its hint for counting in the desktop's units leaves the surface too small.
    float dpi = 96;
    if (sdl_video_driver() == "windows") SDL_GetDisplayDPI(options.display, nullptr, &dpi, nullptr);
    const auto scaled = [&](int length) {
        return std::max(static_cast<int>(static_cast<float>(length) * dpi / 96), 1);
    };
    SDL_Rect area{centred, centred, scaled(options.size.width), scaled(options.size.height)};
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_RESIZABLE;
    if (options.role == WindowOptions::Role::screensaver) {
        area = display_area(options.display);
        flags |= SDL_WINDOW_BORDERLESS | SDL_WINDOW_ALWAYS_ON_TOP | SDL_WINDOW_SKIP_TASKBAR;
    }
    return SdlHandle<SDL_Window>(
        check_sdl(SDL_CreateWindow(options.title.c_str(), area.x, area.y, area.w, area.h, flags), "open a window"));
}

void set_icon(SDL_Window* window, const Image& icon) {
    std::vector<Color> pixels(icon.pixels().begin(), icon.pixels().end());
    const SdlHandle<SDL_Surface> surface(
        check_sdl(SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), icon.width(), icon.height(), 32, icon.width() * 4,
                                                     SDL_PIXELFORMAT_ARGB8888),
                  "make an icon"));
    SDL_SetWindowIcon(window, surface.get());
}

}  // namespace

SdlWindow::SdlWindow(const WindowOptions& options) : role_(options.role), hosted_(open_hosted_window(options)) {
    if (options.gpu == Gpu::on || (options.gpu == Gpu::automatic && may_have_gpu())) {
        window_ = hosted_ ? hosted_->adopt(true) : create_window(options);
        painter_ = open_renderer_painter(window_.get(), options.vsync, options.gpu == Gpu::automatic);
    }
    if (!painter_) {
        window_.reset();
        window_ = hosted_ ? hosted_->adopt(false) : create_window(options);
        painter_ = open_surface_painter(window_.get());
    }
    demand_ = watch_frame_demand(window_.get());
    SDL_SetWindowData(window_.get(), owner_key, this);
    if (!hosted_) {
        if (options.icon && sdl_video_driver() != "windows") set_icon(window_.get(), options.icon());
        if (options.fullscreen || options.role == WindowOptions::Role::screensaver) set_fullscreen(true);
        SDL_ShowWindow(window_.get());
    }
    SDL_AddEventWatch(watch, this);
}

SdlWindow::~SdlWindow() {
    SDL_DelEventWatch(watch, this);
}

SdlWindow* SdlWindow::with_id(Uint32 id) {
    SDL_Window* window = SDL_GetWindowFromID(id);
    return window != nullptr ? static_cast<SdlWindow*>(SDL_GetWindowData(window, owner_key)) : nullptr;
}

/// A watch hears of a loss as it happens, so no frame is drawn between that and the event's turn in the queue.
int SdlWindow::watch(void* self, SDL_Event* event) {
    auto& window = *static_cast<SdlWindow*>(self);
    if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET)
        window.pixels_lost_ = window.textures_lost_ = true;
    if (event->type == SDL_WINDOWEVENT && uncovers(event->window)) window.pixels_lost_ = true;
    return 0;
}

double SdlWindow::refresh_rate() const {
    SDL_DisplayMode mode{};
    return SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode) == 0 ? mode.refresh_rate : 0;
}

void SdlWindow::draw(const Frame& frame, View view) {
    if (std::exchange(pixels_lost_, false)) painter_->forget(std::exchange(textures_lost_, false));
    painter_->draw(frame, view);
}

bool SdlWindow::is_on_show() {
    // A compositor may wait for a frame of the new size before it shows a window again.
    if (demand_ && demand_->has_ceased() && !pixels_lost_) return false;
    if (!hosted_) return !has_flag(SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED) && !sleeps_with_monitor();
    const HostedWindow::State state = hosted_->follow_host();
    if (state == HostedWindow::State::gone) {
        SDL_Event quit{};
        quit.type = SDL_QUIT;
        SDL_PushEvent(&quit);
    }
    return state == HostedWindow::State::shown && !sleeps_with_monitor();
}

/// An ordinary window may be being recorded.
bool SdlWindow::sleeps_with_monitor() const {
#ifdef EMBERFIN_X11
    return role_ != WindowOptions::Role::ordinary && x11_monitors_are_off(window_.get());
#else
    return false;
#endif
}

bool SdlWindow::present(const Frame& frame, View view) {
    if (!is_on_show()) return false;
    draw(frame, view);
    painter_->show();
    if (demand_) demand_->ask();
    return true;
}

Image SdlWindow::capture(const Frame& frame, View view) {
    draw(frame, view);
    std::vector<Color> pixels(size().area());
    painter_->read(size(), pixels.data());
    for (Color& pixel : pixels) pixel.argb |= black.argb;
    return {size(), std::move(pixels)};
}

void SdlWindow::finish() {
    // Reading a pixel is the only way that SDL offers to wait for a GPU.
    Color pixel;
    painter_->read({1, 1}, &pixel);
}

void SdlWindow::toggle_fullscreen() {
    set_fullscreen(!has_flag(SDL_WINDOW_FULLSCREEN) && !windowed_area_);
}

void SdlWindow::set_fullscreen(bool fullscreen) {
    SDL_ShowCursor(fullscreen ? SDL_DISABLE : SDL_ENABLE);
#ifdef EMBERFIN_X11
    // SDL only asks the window manager, and takes the answer for granted.
    if (windowed_area_ || is_unmanaged_x11_window(window_.get())) {
        const SDL_Rect to =
            fullscreen ? display_area(SDL_GetWindowDisplayIndex(window_.get())) : windowed_area_.value_or(area());
        windowed_area_ = fullscreen ? std::optional(area()) : std::nullopt;
        SDL_SetWindowPosition(window_.get(), to.x, to.y);
        SDL_SetWindowSize(window_.get(), to.w, to.h);
        return;
    }
#endif
    check_sdl(SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0),
              "switch full screen");
}

SDL_Rect SdlWindow::area() const {
    SDL_Rect area{};
    SDL_GetWindowPosition(window_.get(), &area.x, &area.y);
    SDL_GetWindowSize(window_.get(), &area.w, &area.h);
    return area;
}

Event SdlWindow::pointer_event(int x, int y) const {
    const SDL_Rect area = this->area();
    const auto scaled = [](int position, int pixels, int units) {
        return (static_cast<float>(position) + 0.5F) * static_cast<float>(pixels) / static_cast<float>(units);
    };
    return {.type = Event::Type::pointer_moved,
            .pointer = {scaled(x, size().width, area.w), scaled(y, size().height, area.h)},
            .desktop_pointer = {static_cast<float>(area.x + x), static_cast<float>(area.y + y)}};
}

}  // namespace emberfin
