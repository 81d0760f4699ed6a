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

    // A whole lap may make a fish a third faster. One that cannot keep up takes a stretch where it turns in view.
    if (distance >= 1.5 * lane) {
        left_ = -Fish::turning_point;
        length_ = lane;
    } else {
        length_ = distance / 2;
        const double view_left = -0.5;
        const double spare = (2 - fish.scale) - length_;
        const double wanted = fish.x - length_ * (fish.x + 0.5);
        left_ = spare > 0 ? std::clamp(wanted, view_left, view_left + spare) : view_left + spare / 2;
    }
    const double outward = std::clamp((fish.x - left_) / length_, 0.0, 1.0) / 2;
    phase_ = fish.step < 0 ? 1 - outward : outward;
}

Fish Patrol::at(Fish fish, double progress) const {
    const double turns = phase_ + progress * trips_;
    const double phase = turns - std::floor(turns);
    fish.x = static_cast<float>(left_ + length_ * (1 - std::abs(1 - 2 * phase)));
    fish.step = phase < 0.5 ? 1 : -1;
    return fish;
}

}  // namespace emberfin
