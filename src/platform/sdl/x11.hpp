#pragma once

// What SDL does not do on X11. Defined only in builds with EMBERFIN_X11.

#include "hosted_window.hpp"

namespace emberfin {

/// `host` is an X11 window, or 0 for the root. Throws an InputError if there is no such window.
std::unique_ptr<HostedWindow> open_x11_hosted_window(std::uint64_t host);

/// Xlib answers a request for a window that is gone by ending the process. A hosted window dies with its host at any
/// moment, and SDL's last message to itself may reach the server after its window has closed. Call before SDL starts:
/// SDL puts back the handler that it found before it closes its connections.
void tolerate_vanished_x11_windows();

/// Whether the window is on X11, with no window manager there that could make it full screen.
bool is_unmanaged_x11_window(SDL_Window* window);

/// Whether the window is on X11, and the server has put its monitors to sleep. It costs a round trip.
bool x11_monitors_are_off(SDL_Window* window);

}  // namespace emberfin
