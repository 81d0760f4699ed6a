#pragma once

// Space and time in the reef. Lengths are in points, which are pixels on a 1920x1080 canvas. Times are in steps.

#include "maths.hpp"

#include <emberfin/frame.hpp>

namespace emberfin::reef {

inline constexpr double second = 60;

struct Point {
    double x = 0;
    double y = 0;
};

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    [[nodiscard]] constexpr bool holds(Point point) const {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
};

constexpr Box box_around(Point centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2};
}

/// The tank as the canvas shows it: 1080 points high, or more if it would be too narrow for the scenery. Only a
/// canvas too long to furnish is lower.
class Stage {
public:
    explicit Stage(Size canvas)
        : scale_(std::max(std::min(canvas.height / 1080.0, canvas.width / 1100.0),
                          std::max(canvas.width, canvas.height) / 16000.0)),
          width_(canvas.width / scale_),
          height_(canvas.height / scale_) {}

    /// Canvas pixels to a point.
    [[nodiscard]] double scale() const { return scale_; }
    [[nodiscard]] double width() const { return width_; }
    [[nodiscard]] double height() const { return height_; }
    /// Where the sand fades into the water.
    [[nodiscard]] double horizon() const { return height_ - 310; }

    /// Adds a sprite, if it is in view. Boxes that share an edge meet with no gap or overlap.
    void show(Frame& frame, const Image& image, const Box& box, bool mirrored = false) const {
        if (box.right < 0 || box.left > width_ || box.bottom < 0 || box.top > height_) return;
        const float left = to_canvas(box.left);
        const float top = to_canvas(box.top);
        frame.sprites.push_back(
            {&image, {left, top, to_canvas(box.right) - left, to_canvas(box.bottom) - top}, mirrored});
    }

private:
    /// In whole 64ths of a pixel, which floats add and subtract without rounding.
    [[nodiscard]] float to_canvas(double points) const {
        return static_cast<float>(round_down(points * scale_ * 64 + 0.5)) / 64;
    }

    double scale_;
    double width_;
    double height_;
};

/// Something that repeats. In a loop, its period is the nearest that fits a whole number of times.
class Rhythm {
public:
    /// `loop_steps` is 0 for no loop.
    Rhythm(double period, int loop_steps)
        : rate_(loop_steps == 0 ? 1 / period : std::max(std::floor(loop_steps / period + 0.5), 1.0) / loop_steps),
          reach_(std::min(1 / (rate_ * period), 1.0)) {}

    /// How many times it has repeated by then.
    [[nodiscard]] double turns(double time) const { return time * rate_; }
    /// Below 1 where a loop hurries the rhythm: a movement this much smaller keeps its natural speed.
    [[nodiscard]] double reach() const { return reach_; }
    /// A sine wave within `reach` of 0, `lead` turns ahead.
    [[nodiscard]] double swing(double time, double lead) const { return reach_ * sine(turns(time) + lead); }

private:
    double rate_;
    double reach_;
};

}  // namespace emberfin::reef
