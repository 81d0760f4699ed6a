#include "sdl_backend.hpp"

#include "sdl_events.hpp"
#include "sdl_window.hpp"
#include "text.hpp"
#include "wayland.hpp"
#include "x11.hpp"

#include <exception>
#include <utility>

namespace emberfin {
namespace {

std::runtime_error no_display(const std::string& reason) {
    return std::runtime_error("there is no display to open a window on (" + reason +
                              "); --output FILE draws to a file instead");
}

/// Keeps SDL from trying Wayland where that would go wrong. If a compositor is passed over, returns the reason.
std::optional<std::string> steer_clear_of_wayland() {
#ifdef __linux__
    // Wayland's library prints an error of its own if it has no folder to look for its socket in.
    const char* socket = SDL_getenv("WAYLAND_DISPLAY");
    if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && (socket == nullptr || *socket != '/')) {
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
        return std::nullopt;
    }
#endif
    const char* wanted = SDL_getenv("SDL_VIDEODRIVER");
    const bool may_try =
        wanted == nullptr || *wanted == '\0' || lower_case(wanted).find("wayland") != std::string::npos;
    if (!may_try || !wayland_would_crash_sdl()) return std::nullopt;
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "x11", SDL_HINT_OVERRIDE);
    return "the Wayland compositor has no input device, which needs SDL 2.30 or later, or Xwayland";
}

class SdlVideo {
public:
    SdlVideo() {
        // SDL's defaults suit a game: it keeps the monitor awake, turns off the desktop's compositor, and drops the
        // click that focuses a window.
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        const std::optional<std::string> obstacle = steer_clear_of_wayland();
#ifdef EMBERFIN_X11
        tolerate_vanished_x11_windows();
#endif
        SDL_SetMainReady();
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) < 0) throw no_display(obstacle.value_or(SDL_GetError()));
        SDL_StopTextInput();
    }
    SdlVideo(const SdlVideo&) = delete;
    SdlVideo& operator=(const SdlVideo&) = delete;
    ~SdlVideo() {
        SDL_Quit();
    }
};

class SdlBackend final : public Backend {
public:
    SdlBackend() {
        const char* wanted = SDL_getenv("SDL_VIDEODRIVER");
        const bool invisible = sdl_video_driver() == "offscreen" || sdl_video_driver() == "dummy";
        if (invisible && (wanted == nullptr || *wanted == '\0'))
            throw no_display("SDL found only its invisible driver");
        if (sdl_video_driver() == "windows" || sdl_video_driver() == "cocoa") SDL_AddEventWatch(watch, this);
    }

    ~SdlBackend() override { SDL_DelEventWatch(watch, this); }

    [[nodiscard]] int display_count() const override { return SDL_GetNumVideoDisplays(); }

    std::unique_ptr<Window> open(const WindowOptions& options) override { return std::make_unique<SdlWindow>(options); }

    std::optional<Event> next_event(std::chrono::nanoseconds patience,
                                    const std::function<void()>& keep_drawing) override {
        auto milliseconds = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count());
        for (SDL_Event event;; milliseconds = 0) {
            keep_drawing_ = &keep_drawing;
            const bool arrived = SDL_WaitEventTimeout(&event, milliseconds) != 0;
            keep_drawing_ = nullptr;
            if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
            if (!arrived) return std::nullopt;
            if (const auto translated = translate(event)) return translated;
        }
    }

private:
    /// While a drag or a resize holds up the event loop, SDL still tells watches that the window wants drawing.
    static int SDLCALL watch(void* self, SDL_Event* event) {
        auto& backend = *static_cast<SdlBackend*>(self);
        if (event->type != SDL_WINDOWEVENT || event->window.event != SDL_WINDOWEVENT_EXPOSED) return 0;
        const auto* keep_drawing = std::exchange(backend.keep_drawing_, nullptr);
        try {
            if (keep_drawing != nullptr && *keep_drawing) (*keep_drawing)();
            backend.keep_drawing_ = keep_drawing;
        } catch (...) {
            backend.failure_ = std::current_exception();
        }
        return 0;
    }

    SdlVideo video_;
    const std::function<void()>* keep_drawing_ = nullptr;
    std::exception_ptr failure_;
};

}  // namespace

std::unique_ptr<Backend> open_sdl_backend() {
    return std::make_unique<SdlBackend>();
}

}  // namespace emberfin
