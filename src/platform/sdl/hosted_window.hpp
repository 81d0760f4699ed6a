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

/// `host` is an X11 window, or 0 for the root. Throws an InputError if there is no such window.
std::unique_ptr<HostedWindow> open_x11_hosted_window(std::uint64_t host);

/// Xlib answers a request for a window that is gone by ending the process. A hosted window dies with its host at any
/// moment, and SDL's last message to itself may reach the server after its window has closed. Call before SDL starts:
/// SDL puts back the handler that it found before it closes its connections.
void tolerate_vanished_x11_windows();

}  // namespace emberfin
