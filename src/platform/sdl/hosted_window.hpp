#pragma once

#include "sdl_handles.hpp"

#include <cstdint>

namespace emberfin {

/// A window of our own that fills another program's. SDL could draw in that one directly, but would hear nothing of
/// what happens to it.
class HostedWindow {
public:
    enum class State { shown, hidden, gone };

    HostedWindow() = default;
    HostedWindow(const HostedWindow&) = delete;
    HostedWindow& operator=(const HostedWindow&) = delete;
    virtual ~HostedWindow() = default;

    /// SDL's handle on it, which must be destroyed first.
    virtual SdlHandle<SDL_Window> adopt(bool for_renderer) = 0;
    /// Takes the host's size, and tells how the host is.
    virtual State follow_host() = 0;
};

}  // namespace emberfin
