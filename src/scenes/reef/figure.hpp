#pragma once

#include "art.hpp"
#include "route.hpp"
#include "turning.hpp"

namespace emberfin::reef {

/// Any picture of a fish that faces right, made to beat its tail and turn round.
class Figure {
public:
    /// The most sprites that one `draw` adds.
    static constexpr int most_sprites = 9;

    /// The views of a turn, which is soon over, have no side longer than `turn_side`. All else keeps every pixel.
    Figure(const Image& picture, int turn_side);

    [[nodiscard]] Figure seen_through(Haze haze) const;

    struct Tail {
        /// Beats so far.
        double beats = 0;
        /// From 0, for a stiff fish in a single sprite, to 1.
        double vigour = 0;
    };

    /// `size` is the picture's longer side in points.
    void draw(Frame& frame, const Stage& stage, const Pose& pose, double size, Tail tail) const;

    /// From nose to tail, at that size.
    [[nodiscard]] double length(double size) const { return size * shape_.x; }

private:
    void draw_swimming(Frame& frame, const Stage& stage, const Box& box, bool mirrored, Tail tail) const;

    static constexpr int turn_parts = 18;

    /// The picture's sides, of which the longer is 1.
    Point shape_;
    Image whole_;
    /// Upright slices from the nose back: the stiff front of the body, then those that swing.
    std::vector<Image> slices_;
    /// At each end of the turn's parts.
    std::array<Spread, turn_parts + 1> spreads_;
    /// In the middle of each part that the side view cannot stand in for.
    std::vector<Image> turn_views_;
};

}  // namespace emberfin::reef
