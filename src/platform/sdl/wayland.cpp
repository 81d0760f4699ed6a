#include "wayland.hpp"

#if defined(EMBERFIN_WAYLAND) && defined(SDL_VIDEO_DRIVER_WAYLAND)

#include "system_info.hpp"

#include <wayland-client.h>

#include <chrono>

namespace emberfin {
namespace {

using Clock = std::chrono::steady_clock;

/// How long an answer may take, and so also how often it is worth asking.
constexpr std::chrono::milliseconds patience(500);

struct WaylandDeleter {
    void operator()(wl_display* display) const { wl_display_disconnect(display); }
    void operator()(wl_registry* registry) const { wl_registry_destroy(registry); }
    void operator()(wl_callback* callback) const { wl_callback_destroy(callback); }
};

template <class Type> using WaylandHandle = std::unique_ptr<Type, WaylandDeleter>;

class FrameCallbacks final : public FrameDemand {
public:
    explicit FrameCallbacks(SDL_Window* window) : window_(window) {}

    void ask() override {
        if (unanswered_ || !is_overdue()) return;
        // Not kept, because SDL replaces the surface when it first needs OpenGL for it.
        wl_surface* surface = system_info_of(window_, "reach its Wayland surface").info.wl.surface;
        static constexpr wl_callback_listener listener = {answer};
        unanswered_.reset(wl_surface_frame(surface));
        wl_callback_add_listener(unanswered_.get(), &listener, this);
        // The request leaves with a commit, and a picture that stands still would make none.
        wl_surface_commit(surface);
        asked_ = Clock::now();
    }

    [[nodiscard]] bool has_ceased() const override { return unanswered_ && is_overdue(); }

private:
    [[nodiscard]] bool is_overdue() const { return Clock::now() - asked_ > patience; }

    /// SDL calls this while it collects events.
    static void answer(void* self, wl_callback* /*callback*/, std::uint32_t /*time*/) {
        auto& callbacks = *static_cast<FrameCallbacks*>(self);
        callbacks.unanswered_.reset();
        if (!callbacks.is_overdue()) return;
        SDL_Event exposed{};
        exposed.window.type = SDL_WINDOWEVENT;
        exposed.window.windowID = SDL_GetWindowID(callbacks.window_);
        exposed.window.event = SDL_WINDOWEVENT_EXPOSED;
        SDL_PushEvent(&exposed);
    }

    SDL_Window* window_;
    WaylandHandle<wl_callback> unanswered_;
    Clock::time_point asked_;
};

bool has_seat(wl_display* display) {
    static constexpr wl_registry_listener listener = {
        [](void* found, wl_registry*, std::uint32_t, const char* name, std::uint32_t) {
            if (std::string_view(name) == "wl_seat") *static_cast<bool*>(found) = true;
        },
        [](void*, wl_registry*, std::uint32_t) {}};
    bool found = false;
    const WaylandHandle<wl_registry> registry(wl_display_get_registry(display));
    wl_registry_add_listener(registry.get(), &listener, &found);
    wl_display_roundtrip(display);
    return found;
}

}  // namespace

std::unique_ptr<FrameDemand> watch_frame_demand(SDL_Window* window) {
    return sdl_video_driver() == "wayland" ? std::make_unique<FrameCallbacks>(window) : nullptr;
}

bool wayland_would_crash_sdl() {
    SDL_version linked{};
    SDL_GetVersion(&linked);
    // A connection handed down in WAYLAND_SOCKET can be opened only once, and that is SDL's turn.
    if (linked.minor < 26 || linked.minor >= 30 || SDL_getenv("WAYLAND_SOCKET") != nullptr) return false;
    const WaylandHandle<wl_display> display(wl_display_connect(nullptr));
    return display && !has_seat(display.get());
}

}  // namespace emberfin

#else

namespace emberfin {

std::unique_ptr<FrameDemand> watch_frame_demand(SDL_Window* /*window*/) {
    return nullptr;
}

bool wayland_would_crash_sdl() {
    return false;
}

}  // namespace emberfin

#endif
