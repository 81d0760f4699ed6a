#include "wake_watch.hpp"

#include <cmath>

namespace emberfin {
namespace {

using namespace std::chrono_literals;

/// How far the mouse may drift, in pixels.
constexpr float pointer_slack = 10;
/// SDL reports the modifiers that are down when a window gets the focus as presses. Those of a hotkey still are.
constexpr auto hotkey_time = 1s;
/// Our own windows pass the focus among them. If it stays away, keys would go to a window that nobody sees.
constexpr auto focus_patience = 500ms;

/// Alt and the Windows key have no name of their own.
bool may_be_modifier(Key key) {
    return key == Key::shift || key == Key::control || key == Key::other;
}

}  // namespace

void WakeWatch::hear(const Event& event, Clock::time_point now) {
    const Clock::time_point first = *(first_heard_ = first_heard_.value_or(now));
    if (event.type == Event::Type::focus_lost) unfocused_since_ = now;
    if (event.type == Event::Type::focus_gained) unfocused_since_.reset();
    if (event.type == Event::Type::key_down && (!may_be_modifier(event.key) || now - first > hotkey_time))
        woken_ = true;
    if (event.type == Event::Type::pointer_moved) {
        // The first move only says where the mouse is: window systems send one to every new window.
        const PointF start = *(resting_pointer_ = resting_pointer_.value_or(event.desktop_pointer));
        if (std::hypot(event.desktop_pointer.x - start.x, event.desktop_pointer.y - start.y) > pointer_slack)
            woken_ = true;
    }
}

bool WakeWatch::is_woken(Clock::time_point now) const {
    return woken_ || now - unfocused_since_.value_or(now) > focus_patience;
}

}  // namespace emberfin
