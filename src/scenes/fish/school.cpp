#include "fish/school.hpp"

#include <algorithm>
#include <cmath>

namespace emberfin {

Fish Fish::spawn(Random& random, int kinds) {
    // A braced list is evaluated in order, which is the order of the original's draws.
    return {.kind = random.below(kinds),
            .x = static_cast<float>(random.unit() - 0.5),
            .y = static_cast<float>((random.below(60) - 30) / 100.0),
            .step = static_cast<float>((random.unit() - 0.5) / 10),
            .scale = static_cast<float>((random.below(60) + 40) / 100.0)};
}

Patrol::Patrol(const Fish& fish, int loop_steps) {
    constexpr double lane = 2 * Fish::turning_point;
    // The original has fish that barely move; in a loop they would look frozen.
    constexpr double slowest_step = 0.004;
    const double distance = std::max<double>(std::abs(fish.step), slowest_step) * loop_steps;
    trips_ = std::max(1.0, std::round(distance / (2 * lane)));

    // A whole lap may make a fish a third faster.
    if (distance >= 1.5 * lane) {
        left_ = -Fish::turning_point;
        length_ = lane;
        const double outward = (fish.x - left_) / length_ / 2;
        phase_ = fish.step < 0 ? 1 - outward : outward;
        return;
    }
    // One that cannot keep up takes a stretch where it turns in view. Fish are born in a huddle, which such a loop
    // would never leave, so the place of birth only picks a place in the whole view, and a moment of the trip.
    const double lot = fish.x + 0.5;
    length_ = distance / 2;
    const double spare = (2 - fish.scale) - length_;
    left_ = -0.5 + spare * (spare > 0 ? lot : 0.5);
    phase_ = 64 * lot;
}

Pose Patrol::pose(double progress) const {
    const double turns = phase_ + progress * trips_;
    const double phase = turns - std::floor(turns);
    return {static_cast<float>(left_ + length_ * (1 - std::abs(1 - 2 * phase))), phase >= 0.5};
}

}  // namespace emberfin
