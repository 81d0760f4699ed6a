#include "record_playback.hpp"
#include "record_progress.hpp"
#include "support/check.hpp"
#include "support/drawn_scene.hpp"
#include "write/jobs.hpp"
#include "write/sink.hpp"

using namespace emberfin;
using namespace emberfin::test;

namespace {

SceneInfo sixty_steps() {
    return {.name = "sixty", .warm_up_steps = 600, .loop_seconds = 2};
}

/// The step at which a scene with that background settles into a period of 10.
std::int64_t settled_step(int (*shade_at)(int step), std::int64_t start) {
    const SceneInfo info = drawn_scene([=](Frame& frame, int step, auto&) { frame.background = rgb(shade_at(step)); });
    return Playback(info, {.canvas = {2, 2}}, {}, [] {}).settle(start, 10);
}

}  // namespace

TEST_CASE("frames fall on whole steps wherever the rates say so, however late") {
    const Schedule schedule = make_schedule(sixty_steps(), {.speed = 0.7, .frames = 900'000'000}, 60, 5, false);
    for (const std::int64_t tens : {0, 1, 3, 1001, 89'999'999}) {
        CHECK(schedule.moment_of(10 * tens).step == 600 + 7 * tens);
        CHECK(schedule.moment_of(10 * tens).fraction == 0);
    }
    CHECK(schedule.moment_of(2).step == 601);
    CHECK(schedule.moment_of(2).fraction == doctest::Approx(0.4));
}

TEST_CASE("lockstep is one step a frame at any speed and rate") {
    const Schedule schedule = make_schedule(sixty_steps(), {.start = 3, .speed = 9, .lockstep = true}, 25, 5, false);
    CHECK(schedule.moment_of(77).step == 80);
}

TEST_CASE("the length is the shorter of --frames and --duration, or else the usual one") {
    const auto frames = [](const Timing& timing, double usual) {
        return make_schedule(sixty_steps(), timing, 50, usual, false).frames;
    };
    CHECK(frames({}, 5) == 250);
    CHECK(frames({}, 0) == 1);
    CHECK(frames({.duration = 8}, 5) == 400);
    CHECK(frames({.frames = 999}, 5) == 999);
    CHECK(frames({.frames = 999, .duration = 2}, 5) == 100);
    CHECK(frames({.frames = 7, .duration = 2}, 5) == 7);
    CHECK(contains(message_of<InputError>([&] { frames({.duration = 1e30}, 5); }), "limit"));
}

TEST_CASE("the frame after a loop's last is exactly one period after its first") {
    for (const double fps : {7.0, 29.97, 50.0, 144.0})
        for (const std::int64_t frames : {1, 13, 100, 1201}) {
            const Schedule schedule = make_schedule(sixty_steps(), {.frames = frames}, fps, 5, true);
            CHECK(schedule.moment_of(frames).step == 600 + schedule.loop_steps);
            CHECK(schedule.moment_of(frames).fraction == 0);
            CHECK(std::abs(schedule.loop_steps - static_cast<double>(frames) * 60 / fps) < 1);
        }
    CHECK(make_schedule(sixty_steps(), {}, 50, 5, true).loop_steps == 120);
    CHECK(contains(message_of<InputError>([] { make_schedule({.name = "once"}, {}, 50, 5, true); }), "cannot loop"));
}

TEST_CASE("a loop waits whole periods until the scene repeats") {
    const std::int64_t step = settled_step([](int at) { return at < 45 ? 100 + at : at % 10; }, 3);
    CHECK(step >= 45);
    CHECK(step % 10 == 3);
}

TEST_CASE("a scene that never repeats is an error, even if single pictures do") {
    const auto message = [](int (*shade_at)(int)) {
        return message_of<std::runtime_error>([=] { settled_step(shade_at, 0); });
    };
    CHECK(contains(message([](int at) { return at % 20; }), "does not repeat every 10 steps"));
    CHECK(contains(message([](int at) { return at % 2 == 0 ? 0 : at; }), "does not repeat"));
}

TEST_CASE("delays add up to the true length, and none that a GIF gets is under 20 ms") {
    for (const double fps : {0.3, 7.0, 24.0, 29.97, 49.9, fastest_gif}) {
        const Film film = {.fps = fps};
        std::int64_t total = 0;
        std::int64_t shortest = 1000;
        for (int frame = 0; frame < 500; ++frame) {
            total += film.ticks_of(frame, 100);
            shortest = std::min(shortest, film.ticks_of(frame, 100));
        }
        CHECK(total == std::llround(50'000 / fps));
        CHECK(shortest >= 2);
    }
}

TEST_CASE("jobs are delivered in order, and large ones wait their turn") {
    int delivered = 0;
    Jobs jobs;
    for (int job = 0; job < 40; ++job) {
        jobs.add(job < 30 ? job << 12 : 200 << 20,
                 [&, job]() -> Jobs::Delivery { return [&, job] { CHECK(delivered++ == job); }; });
        if (job >= 30) CHECK(delivered == job);
    }
    jobs.add(1, []() -> Jobs::Delivery { throw std::runtime_error("spoilt"); });
    CHECK(message_of<std::runtime_error>([&] { jobs.finish(); }) == "spoilt");
    CHECK(delivered == 40);
}

TEST_CASE("progress and sizes read well") {
    CHECK(progress_line(100, 400, 22) == "[######------------------]  25%  100/400  1:06 left");
    CHECK(file_size_text(999) == "999 bytes");
    CHECK(file_size_text(999'960) == "1.0 MB");
    CHECK(file_size_text(14'260'000) == "14.3 MB");
}
