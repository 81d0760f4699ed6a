#include "wake_watch.hpp"
#include "support/check.hpp"

using namespace emberfin;
using namespace std::chrono_literals;

namespace {

constexpr Clock::time_point start(1h);

bool wakes_on(Key key, Clock::duration after) {
    WakeWatch watch;
    watch.hear({.type = Event::Type::focus_gained}, start);
    watch.hear({.type = Event::Type::key_down, .key = key}, start + after);
    return watch.is_woken(start + after);
}

}  // namespace

TEST_CASE("the modifiers of the hotkey that started a screensaver do not end it, but later ones do") {
    for (const Key modifier : {Key::shift, Key::control, Key::other}) {
        CHECK_FALSE(wakes_on(modifier, 200ms));
        CHECK(wakes_on(modifier, 2s));
    }
    CHECK(wakes_on(Key::escape, 0s));
    CHECK(wakes_on(Key::mouse_left, 0s));
}

TEST_CASE("a screensaver ends when the focus stays with another program") {
    WakeWatch watch;
    CHECK_FALSE(watch.is_woken(start + 1min));
    watch.hear({.type = Event::Type::focus_lost}, start + 1min);
    CHECK_FALSE(watch.is_woken(start + 1min + 100ms));
    watch.hear({.type = Event::Type::focus_gained}, start + 1min + 100ms);
    CHECK_FALSE(watch.is_woken(start + 2min));
    watch.hear({.type = Event::Type::focus_lost}, start + 2min);
    CHECK(watch.is_woken(start + 2min + 1s));
}
