#pragma once

#include "byte_map.hpp"
#include "grid.hpp"

#include <emberfin/image.hpp>

namespace emberfin {

/// A picture that burns in the middle of the canvas. It is drawn over its flames at the canvas's own resolution,
/// glowing with them and holding them back from its outline, so that it stays legible.
class BurningFigure {
public:
    BurningFigure(const Image& picture, const FireGrid& grid);

    /// The part of the canvas that `draw` changes.
    [[nodiscard]] Rect area() const { return area_; }
    /// How much of the canvas it covers round a place, from 0 to 255. The place is in 256ths of a pixel.
    [[nodiscard]] int cover_near(int x, int y) const;
    /// Draws over the flames of the whole canvas.
    void draw(ByteMap& pixels) const;

private:
    Rect area_;
    /// For each pixel of `area_`: the blurred cover, the 256ths of the flames that show, and the index added to them.
    ByteMap soft_cover_;
    ByteMap flames_;
    ByteMap glow_;
};

}  // namespace emberfin
