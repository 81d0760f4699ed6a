#pragma once

// What SDL does not do on Wayland. In a build without Wayland's library, both functions have nothing to report.

#include "sdl_handles.hpp"

namespace emberfin {

/// Wayland never says that a window is minimised, out of sight or on a sleeping monitor. It only stops asking for
/// frames.
class FrameDemand {
public:
    FrameDemand() = default;
    FrameDemand(const FrameDemand&) = delete;
    FrameDemand& operator=(const FrameDemand&) = delete;
    virtual ~FrameDemand() = default;

    /// Call after each frame that was shown.
    virtual void ask() = 0;
    /// Whether the compositor has left that unanswered. When it answers after all, the window gets an expose event.
    [[nodiscard]] virtual bool has_ceased() const = 0;
};

/// Null unless the window is on Wayland. It must be destroyed before the window.
std::unique_ptr<FrameDemand> watch_frame_demand(SDL_Window* window);

/// From 2.26 until 2.30, SDL crashes as it starts on a compositor with no input device, such as a kiosk's or a headless
/// one.
bool wayland_would_crash_sdl();

}  // namespace emberfin
