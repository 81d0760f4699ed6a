#pragma once

#include <emberfin/image.hpp>

#include <array>

namespace emberfin::reef {

// A fish that faces right, as it turns through facing the viewer to facing left. `turn` goes from 0 to 1.

/// What it covers, in body lengths from its middle. It is -0.5 to 0.5 at both ends of the turn.
struct Spread {
    double left = -0.5;
    double right = 0.5;
};

Spread spread_in_turn(double turn);

/// A flat side view, given a rounded body and a spine that bends head first. From the front it shows both cheeks, and
/// does not shrink to a line.
class TurningBody {
public:
    explicit TurningBody(const Image& side_view);

    /// It fills `spread_in_turn(turn)`.
    [[nodiscard]] Image seen_in_turn(double turn) const;

    /// One pixel of the side view.
    struct Skin {
        /// Red, green, blue and 1.
        std::array<float, 4> color;
        float opacity;
        /// From the spine to its rear edge, in body lengths.
        float swell;
    };

private:
    Size size_;
    std::vector<Skin> skin_;
};

}  // namespace emberfin::reef
