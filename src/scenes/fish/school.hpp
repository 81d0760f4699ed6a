#pragma once

// How the original's fish are placed and how they move, in its own coordinates: -1 to 1 on both axes, y up.

#include <emberfin/random.hpp>

namespace emberfin {

struct Pose {
    float x;
    bool faces_left;
};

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

    /// A fish turns only after it has moved, so the way to its next step is always straight.
    [[nodiscard]] Pose pose(float fraction) const { return {x + step * fraction, step < 0}; }
};

/// A fish's way through a loop: to and fro a whole number of times, at about its own pace.
class Patrol {
public:
    Patrol(const Fish& fish, int loop_steps);

    /// `progress` goes from 0 to 1 through the loop.
    [[nodiscard]] Pose pose(double progress) const;

private:
    double left_;
    double length_;
    double trips_;
    /// The round trips behind it at the start.
    double phase_;
};

}  // namespace emberfin
