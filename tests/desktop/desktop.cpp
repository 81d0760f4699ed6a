#include "desktop.hpp"

#include "support/pixels.hpp"

#include <X11/Xlib.h>

#include <csignal>
#include <ctime>
#include <thread>

namespace emberfin::test {

bool moves(const XDisplay& display, Rect area) {
    const Image before = cropped(display.screenshot(), area);
    return eventually([&] { return agreement(cropped(display.screenshot(), area), before) < 1; });
}

bool rests(const XDisplay& display, Rect area) {
    return eventually([&] {
        const Image before = cropped(display.screenshot(), area);
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return agreement(cropped(display.screenshot(), area), before) == 1;
    });
}

bool turns(const XDisplay& display, int x, int y, Color color) {
    return eventually([&] { return display.screenshot().at(x, y) == color; });
}

Outcome terminate(Running& program) {
    kill(program.id(), SIGTERM);
    return program.finish();
}

Activity activity_of(const Running& program) {
    const std::string status = contents_of("/proc/" + std::to_string(program.id()) + "/status");
    const std::string label = "\nvoluntary_ctxt_switches:";
    clockid_t clock = 0;
    timespec used{};
    REQUIRE(clock_getcpuclockid(program.id(), &clock) == 0);
    REQUIRE(clock_gettime(clock, &used) == 0);
    return {.sleeps = std::stol(status.substr(status.find(label) + label.size())),
            .work = std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec)};
}

bool falls_asleep(const Running& program) {
    return eventually([&] {
        const Activity before = activity_of(program);
        std::this_thread::sleep_for(std::chrono::seconds(1));
        const Activity after = activity_of(program);
        // At work it would sleep sixty times a second or more.
        return after.sleeps - before.sleeps < 15 && after.work - before.work < std::chrono::milliseconds(5);
    });
}

struct ForeignWindow::Connection {
    Display* display = XOpenDisplay(nullptr);
    ::Window window = 0;
};

ForeignWindow::ForeignWindow(Rect area) : connection_(std::make_unique<Connection>()) {
    Display* display = connection_->display;
    connection_->window = XCreateSimpleWindow(display, XDefaultRootWindow(display), area.x, area.y, area.width,
                                              area.height, 0, 0, 0xFF00FF);
    XSelectInput(display, connection_->window, ButtonPressMask);
    XSync(display, False);
}

ForeignWindow::~ForeignWindow() {
    XCloseDisplay(connection_->display);
}

std::string ForeignWindow::id() const {
    return std::to_string(connection_->window);
}

bool ForeignWindow::was_clicked() const {
    XEvent event;
    return XCheckMaskEvent(connection_->display, ButtonPressMask, &event) != 0;
}

std::unique_ptr<Running> start_window_manager() {
    auto manager = std::make_unique<Running>(Arguments{"openbox"});
    REQUIRE(eventually([] { return run_tool({"xdotool", "get_desktop"}).status == 0; }));
    return manager;
}

}  // namespace emberfin::test
