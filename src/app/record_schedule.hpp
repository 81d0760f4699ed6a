#pragma once

#include "timing.hpp"

#include <emberfin/scene.hpp>

namespace emberfin {

/// A point in a scene's time.
struct Moment {
    std::int64_t step = 0;
    /// Of the way to the next step, from 0 up to 1.
    float fraction = 0;
};

/// Which moment of the scene each frame of a file shows.
struct Schedule {
    /// The step that the first frame shows.
    std::int64_t start = 0;
    std::int64_t frames = 1;
    double fps = 60;
    double steps_per_frame = 1;
    /// The steps that all frames of a loop take together; 0 if it is no loop.
    int loop_steps = 0;

    [[nodiscard]] Moment moment_of(std::int64_t frame) const;
};

/// `usual_seconds` is the length where neither the user nor a loop gives one; 0 means one frame.
/// Throws an InputError for a scene that cannot loop, or a length past the limits.
Schedule make_schedule(const SceneInfo& info, const Timing& timing, double fps, double usual_seconds, bool loop);

}  // namespace emberfin
