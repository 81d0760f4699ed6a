#pragma once

#include "backend.hpp"
#include "win32.hpp"

#include <deque>

namespace emberfin {

/// Turns a window's keyboard and mouse messages into events.
class NativeInput {
public:
    explicit NativeInput(std::deque<Event>& events) : events_(events) {}

    /// Ignores other messages.
    void translate(HWND window, UINT message, WPARAM word, LPARAM detail);

private:
    void move_pointer(HWND window, LPARAM position);
    void click(HWND window, Event::Type type, Key button, WPARAM held, LPARAM position);

    std::deque<Event>& events_;
    std::optional<PointF> desktop_pointer_;
};

}  // namespace emberfin
