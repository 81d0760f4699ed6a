#include "record_schedule.hpp"

#include "text.hpp"

#include <emberfin/error.hpp>

#include <cmath>

namespace emberfin {
namespace {

constexpr std::int64_t longest = 1'000'000'000;

std::int64_t checked_count(double count, const std::string& unit) {
    if (!(count <= longest))
        throw InputError("the recording would take " + to_text(std::round(count)) + " " + unit + "; the limit is " +
                         std::to_string(longest));
    return std::max<std::int64_t>(1, std::llround(count));
}

}  // namespace

Moment Schedule::moment_of(std::int64_t frame) const {
    // Counted in millionths of a step, so that 5 x 1.2 is 6 whichever way binary fractions round, and from the first
    // frame, so that no error adds up.
    constexpr std::int64_t parts = 1'000'000;
    const std::int64_t time = std::llround(static_cast<double>(frame) * steps_per_frame * parts);
    return {start + time / parts, static_cast<float>(time % parts) / parts};
}

Schedule make_schedule(const SceneInfo& info, const Timing& timing, double fps, double usual_seconds, bool loop) {
    if (loop && info.loop_seconds <= 0)
        throw InputError("the scene " + in_quotes(info.name) + " cannot loop; leave out --loop");
    Schedule schedule = {.start = timing.start.value_or(info.warm_up_steps),
                         .fps = fps,
                         .steps_per_frame = timing.lockstep ? 1 : timing.speed * info.steps_per_second / fps};

    double frames = loop ? info.loop_seconds * info.steps_per_second / schedule.steps_per_frame : usual_seconds * fps;
    if (timing.duration) frames = *timing.duration * fps;
    if (timing.frames && (!timing.duration || static_cast<double>(*timing.frames) < frames))
        frames = static_cast<double>(*timing.frames);
    schedule.frames = checked_count(frames, "frames");

    const std::int64_t steps = checked_count(static_cast<double>(schedule.frames) * schedule.steps_per_frame, "steps");
    if (loop) {
        schedule.loop_steps = static_cast<int>(steps);
        schedule.steps_per_frame = static_cast<double>(steps) / static_cast<double>(schedule.frames);
    }
    return schedule;
}

}  // namespace emberfin
