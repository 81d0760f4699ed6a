#include "pacer.hpp"
#include "support/check.hpp"

#include <emberfin/random.hpp>

using namespace emberfin;
using namespace std::chrono_literals;

namespace {

Pacer started(double steps_per_second, double frames_per_second) {
    Pacer pacer;
    pacer.set_rates(steps_per_second, frames_per_second);
    CHECK(pacer.advance({}) == 0);
    return pacer;
}

}  // namespace

TEST_CASE("the pace does not depend on the frame rate, or on frames being late") {
    Random random(1);
    for (const double fps : {1.0, 30.0, 59.94, 60.0, 144.0, 240.0}) {
        for (const int worst_delay : {0, 50}) {
            Pacer pacer = started(60, fps);
            std::int64_t steps = 0;
            Clock::time_point now;
            while (now < Clock::time_point(100s)) {
                now = pacer.due() + std::chrono::milliseconds(random.below(worst_delay + 1));
                steps += pacer.advance(now);
            }
            const double expected = 60 * std::chrono::duration<double>(now.time_since_epoch()).count();
            CHECK(std::abs(static_cast<double>(steps) + pacer.fraction() - expected) <= 60 / fps + 0.01);
        }
    }
}

TEST_CASE("with a jittery clock, sixty frames a second are still one step each") {
    Random random(2);
    Pacer pacer = started(60, 60);
    for (int frame = 0; frame < 1000; ++frame)
        REQUIRE(pacer.advance(pacer.due() + std::chrono::microseconds(random.below(16000))) == 1);
}

TEST_CASE("frames between steps advance evenly") {
    Pacer pacer = started(10, 60);
    for (int frame = 1; frame <= 600; ++frame) {
        REQUIRE(pacer.advance(pacer.due()) == (frame % 6 == 0 ? 1 : 0));
        REQUIRE(pacer.fraction() == doctest::Approx(frame % 6 / 6.0));
    }
}

TEST_CASE("nothing is made up for after a stall or a pause") {
    Pacer pacer = started(60, 60);
    const Clock::time_point late = pacer.due() + 5s;
    CHECK(pacer.advance(late) == 1);
    CHECK(pacer.due() > late + 16ms);

    pacer.restart(late + 1h);
    CHECK(pacer.advance(late + 1h) == 0);
    CHECK(pacer.advance(pacer.due()) == 1);
}
