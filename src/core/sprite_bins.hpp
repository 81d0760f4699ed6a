#pragma once

#include "image_cache.hpp"
#include "sprite_band.hpp"

#include <span>
#include <vector>

namespace emberfin {

/// A frame's sprites, sorted into the bands of the viewport that they cross.
class SpriteBins {
public:
    void fill(const Frame& frame, Size viewport, Filter filter);

    /// Draws those that cross `band` into it.
    void draw(const Band& band) const;

private:
    SpritePlacer placer_;
    ImageCache<Texels> texels_;
    std::vector<BandSprite> sprites_;
    Blending blending_ = Blending::keyed;
    /// Each band's sprites, front to back, one band after another; and where each band's list starts.
    std::vector<std::uint32_t> indices_;
    std::vector<std::size_t> starts_;
};

}  // namespace emberfin
