#pragma once

#include "record.hpp"
#include "record_schedule.hpp"
#include "write/developer.hpp"

#include <functional>

namespace emberfin {

/// A scene that is played forwards, with no input, and pictured at chosen moments.
class Playback {
public:
    /// `info` must outlive it. `each_step` may throw to end a long wait.
    Playback(const SceneInfo& info, const Setup& setup, const RecordOptions& options, std::function<void()> each_step);

    [[nodiscard]] std::int64_t step() const { return step_; }
    void advance_to(std::int64_t step);

    /// `moment` must not lie before the current step. Valid until the next call.
    const Picture& picture_at(Moment moment);

    /// Plays whole periods from `start` until the pictures repeat, and returns the step that it has then reached.
    /// Throws if they never do.
    std::int64_t settle(std::int64_t start, int period);

private:
    std::size_t fingerprint(std::int64_t last_step, int steps);

    const SceneInfo& info_;
    Size canvas_;
    std::function<void()> each_step_;
    std::unique_ptr<Scene> scene_;
    std::int64_t step_ = 0;
    Frame frame_;
    Developer developer_;
};

}  // namespace emberfin
