#pragma once

#include "stage.hpp"

namespace emberfin::reef {

/// How long a fish takes to turn round.
inline constexpr double turn_time = 1.1 * second;

struct Pose {
    Point at;
    /// In half turns, and it only grows: an even number faces right, an odd one left, and all between is turning.
    double heading = 0;

    [[nodiscard]] bool turning() const { return fraction_of(heading) != 0; }
    /// From 1 when facing right to -1 when facing left.
    [[nodiscard]] double facing() const { return cosine(heading / 2); }
};

/// A fish's way to and fro, as a function of time alone: so it cannot drift, and a loop closes exactly.
/// A loop too short for laps of the whole range gets a shorter patrol at the same speed.
class Route {
public:
    /// `speed` is in points a step.
    Route(const Box& range, double speed, int loop_steps, Random& random);

    [[nodiscard]] Pose at(double time) const;
    [[nodiscard]] double speed() const { return speed_; }

private:
    /// Where the leg of that number begins.
    [[nodiscard]] double turning_point(std::int64_t leg) const;

    double speed_;
    /// Legs before the route repeats: an even number, or 0 for a fish that only holds its place in the current.
    int legs_ = 1 << 30;
    int salt_;
    double leg_time_ = 0;
    /// At time 0: legs done, and turns of `climb_`.
    double head_start_;
    double climb_start_;
    Rhythm climb_;
    Rhythm roam_;
    Point centre_;
    Point radius_;
    /// The part of `radius_.y` that the quicker `roam_` makes.
    double roam_radius_ = 0;
};

}  // namespace emberfin::reef
