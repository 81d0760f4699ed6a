#pragma once

#include "support/check.hpp"
#include "support/x_display.hpp"

#include <emberfin/frame.hpp>

#include <chrono>
#include <memory>

#define NEEDS_X11() SKIP_UNLESS(emberfin::test::XDisplay::available(), "needs Xvfb and xdotool")

namespace emberfin::test {

/// Whether that part of the screen changes from now on.
bool moves(const XDisplay& display, Rect area);

/// Whether it comes to rest, and stays so for half a second.
bool rests(const XDisplay& display, Rect area);

/// Whether that pixel of the screen comes to have that colour.
bool turns(const XDisplay& display, int x, int y, Color color);

/// Sends SIGTERM and waits for the end.
Outcome terminate(Running& program);

/// How often a process has gone to sleep, and the processor time it has used.
struct Activity {
    long sleeps = 0;
    std::chrono::nanoseconds work = {};
};
Activity activity_of(const Running& program);

/// Whether a second comes in which it hardly wakes, and uses under 0.5% of a core.
bool falls_asleep(const Running& program);

/// Another program's window, as XScreenSaver has. It starts unmapped.
class ForeignWindow {
public:
    explicit ForeignWindow(Rect area);
    ForeignWindow(const ForeignWindow&) = delete;
    ForeignWindow& operator=(const ForeignWindow&) = delete;
    ~ForeignWindow();

    [[nodiscard]] std::string id() const;
    /// Whether a click has reached it.
    [[nodiscard]] bool was_clicked() const;

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

/// Openbox, once it manages the screen.
std::unique_ptr<Running> start_window_manager();

}  // namespace emberfin::test
