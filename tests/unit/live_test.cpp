// The live loop, on a desktop that exists only here.

#include "live.hpp"
#include "compositor.hpp"
#include "scenes.hpp"
#include "support/check.hpp"
#include "support/pixels.hpp"

#include <thread>
#include <utility>

using namespace emberfin;
using namespace emberfin::test;

namespace {

struct FakeWindow final : Window {
    explicit FakeWindow(Size first_size) : pixels(first_size) {}

    [[nodiscard]] std::string renderer() const override { return "fake"; }
    [[nodiscard]] Size size() const override { return pixels; }
    [[nodiscard]] double refresh_rate() const override { return 0; }
    bool present(const Frame& frame, View view) override {
        canvas = frame.canvas;
        if (visible) shown = compose(frame, pixels, view);
        return visible;
    }
    Image capture(const Frame& frame, View view) override { return compose(frame, pixels, view); }
    void finish() override {}
    void toggle_fullscreen() override {}

    Size pixels;
    bool visible = true;
    Size canvas;
    Image shown{{1, 1}, {black}};
};

/// Each turn of the loop asks `script` for one event.
struct FakeBackend final : Backend {
    [[nodiscard]] int display_count() const override { return 1; }
    std::unique_ptr<Window> open(const WindowOptions& options) override {
        return std::make_unique<FakeWindow>(options.size);
    }
    std::optional<Event> next_event(std::chrono::nanoseconds patience, const std::function<void()>& /*draw*/) override {
        if (std::exchange(sent, false)) return std::nullopt;
        const std::optional<Event> event = script(turn++, patience);
        sent = event.has_value();
        return event;
    }

    std::function<std::optional<Event>(int turn, std::chrono::nanoseconds patience)> script;
    int turn = 0;
    bool sent = false;
};

class FakeDesktop {
public:
    explicit FakeDesktop(std::initializer_list<Size> windows) : desktop_{"fake", std::make_unique<FakeBackend>(), {}} {
        for (const Size size : windows) desktop_.windows.push_back(desktop_.backend->open({.size = size}));
    }

    FakeWindow& window(int index = 0) { return static_cast<FakeWindow&>(*desktop_.windows[index]); }

    RunStats play(const std::map<std::string, std::string>& options, decltype(FakeBackend::script) script) {
        GivenOptions given;
        for (const auto& [name, value] : options) given[name] = {name, {value}};
        for (const char* flag : {"no-config", "lockstep"}) given[flag] = {flag, {"true"}};
        static_cast<FakeBackend&>(*desktop_.backend).script = std::move(script);
        const Program program = emberfin_program();
        const Request request(program, given);
        return emberfin::play(desktop_, request, request.settings_for(request.first_scene(), {}), {});
    }

private:
    Desktop desktop_;
};

Event key_down(Key key) {
    return {.type = Event::Type::key_down, .key = key};
}

int lit_rows(const Image& picture) {
    int rows = 0;
    for (int y = 0; y < picture.height(); ++y)
        rows += std::ranges::count(picture.row(y), black) < picture.width() * 9 / 10;
    return rows;
}

}  // namespace

TEST_CASE("a screensaver gives each monitor a whole scene of its own, and measures the mouse across them") {
    FakeDesktop desktop({{120, 80}, {120, 80}, {60, 200}});
    const std::vector<PointF> moves = {{-3, -500}, {3, -494}, {-9, -506}, {8, -500}};
    const RunStats stats = desktop.play({{"screensaver", "true"}, {"frames", "200"}}, [&](int turn, auto) {
        return turn < 100
                   ? std::nullopt
                   : std::optional(Event{.type = Event::Type::pointer_moved, .desktop_pointer = moves.at(turn - 100)});
    });
    CHECK(stats.frames == 103);
    CHECK(desktop.window(2).canvas == Size{60, 200});
    CHECK(lit_rows(desktop.window(2).shown) > 50);
    CHECK(agreement(desktop.window(0).shown, desktop.window(1).shown) < 0.9);
}

TEST_CASE("while nothing can be shown the loop sleeps and the scene stands still") {
    FakeDesktop desktop({{64, 48}});
    const RunStats stats = desktop.play({{"size", "64x48"}, {"frames", "10"}}, [&](int turn, auto patience) {
        if (turn > 5 && turn <= 50) CHECK(patience >= std::chrono::milliseconds(100));
        desktop.window().visible = turn < 5 || turn >= 50;
        return std::nullopt;
    });
    CHECK(stats.frames == 10);
    CHECK(stats.steps == 9);
}

TEST_CASE("Tab ends a pause") {
    FakeDesktop desktop({{64, 48}});
    const RunStats stats = desktop.play({{"frames", "5"}}, [&](int turn, auto) {
        REQUIRE(turn < 100);
        return turn == 1   ? std::optional(key_down(Key::space))
               : turn == 9 ? std::optional(key_down(Key::tab))
                           : std::nullopt;
    });
    CHECK(stats.frames == 5);
    CHECK(desktop.window().shown.at(0, 0) == rgb(0x103060));
}

TEST_CASE("after a resize blaze comes back settled, at the height that the keys gave it") {
    FakeDesktop desktop({{100, 60}});
    desktop.play({{"scene", "blaze"}}, [&](int turn, auto) -> std::optional<Event> {
        if (turn == 1) return key_down(Key::down);
        if (turn == 150) return Event{.type = Event::Type::focus_lost};
        if (turn > 150) {
            desktop.window().pixels = {150, 100};
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        return desktop.window().canvas == Size{150, 100} ? std::optional(key_down(Key::escape)) : std::nullopt;
    });
    CHECK(lit_rows(desktop.window().shown) > 0);
    CHECK(lit_rows(desktop.window().shown) < 20);
}
