#pragma once

#include <chrono>
#include <cstdint>

namespace emberfin {

using Clock = std::chrono::steady_clock;

/// Says when frames are due and how far the scene moves for each. Frames lie on a fixed grid in time and the scene
/// moves by whole intervals of it, so the clock's jitter never shows: at 60 and 60, every frame is exactly one step.
class Pacer {
public:
    /// The next frame is due at once, and moves nothing.
    void restart(Clock::time_point now);
    void set_rates(double steps_per_second, double frames_per_second);

    [[nodiscard]] Clock::time_point due() const { return due_; }

    /// Takes the frame that is due, and returns the steps that come before it. A late frame makes up for those that
    /// were missed, unless it is so late that the jump would show.
    std::int64_t advance(Clock::time_point now);

    /// How far the last frame was towards the next step.
    [[nodiscard]] float fraction() const;

private:
    Clock::time_point due_;
    Clock::duration interval_ = std::chrono::seconds(1);
    double steps_per_frame_ = 1;
    double fraction_ = 0;
    bool restarted_ = true;
};

}  // namespace emberfin
