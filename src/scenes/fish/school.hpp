#pragma once

// How the original's fish are placed and how they move, in its own coordinates: -1 to 1 on both axes, y up.

#include <emberfin/random.hpp>

namespace emberfin {

struct Fish {
    /// Which picture.
    int kind = 0;
    /// The lower left corner is at (x - 0.5, y - 0.5).
    float x = 0;
    float y = 0;
    /// Added to x at each step. Negative faces left.
    float step = 0;
    /// The length of both sides.
    float scale = 0;

    /// Past this, on either side, a fish turns.
    static constexpr float turning_point = 1.5F;

    static Fish spawn(Random& random, int kinds);

    void swim() {
        x += step;
        if (x > turning_point || x < -turning_point) step = -step;
    }
};

/// A fish's way through a loop: to and fro a whole number of times, at about its own pace.
class Patrol {
public:
    Patrol(const Fish& fish, int loop_steps);

    /// The fish at `progress` (0 to 1) through the loop. Only the sign of its step means anything.
    [[nodiscard]] Fish at(Fish fish, double progress) const;

private:
    double left_;
    double length_;
    double trips_;
    /// How far through a round trip it starts.
    double phase_;
};

}  // namespace emberfin
