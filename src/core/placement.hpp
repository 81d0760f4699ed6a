#pragma once

// Where things land in the viewport. The compositor and the texture painter both start here, which is why they agree.

#include "image_cache.hpp"

#include <emberfin/frame.hpp>

#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

namespace emberfin {

/// In texels. Round scales put many pixel centres exactly on a texel's edge; this settles every such tie the same way
/// on each processor and GPU, whatever their rounding.
inline constexpr float tie_break = 1.0F / 1024;

/// The viewport's pixels that something covers along one axis, and the source positions under their centres.
struct Axis {
    int begin = 0;
    int end = 0;
    /// In texels, at the centre of pixel `begin`.
    float first = 0;
    /// Texels for each pixel; negative if mirrored.
    float step = 0;
};

struct PlacedSprite {
    /// The sprite's image, or a reduced copy of it.
    const Image* image = nullptr;
    Axis x;
    Axis y;
};

class SpritePlacer {
public:
    /// The frame's sprites in order, clipped to the viewport and trimmed to what their images show, without those that
    /// cover no pixel. No image has a side over `max_image_side`. Valid until the next call.
    std::span<const PlacedSprite> place(const Frame& frame, Size viewport, Filter filter,
                                        int max_image_side = max_side);

private:
    struct Source {
        std::array<float, 2> margins_across;
        std::array<float, 2> margins_down;
        /// Each half the size of the last, made when first needed.
        std::deque<Image> reductions;
    };

    Source& source_of(const Image& image);
    const Image& reduced(const Image& image, float width, float height, Filter filter, int max_image_side);

    ImageCache<Source> sources_;
    /// Those that are not wholly to the left or the right of the canvas.
    std::vector<const Sprite*> candidates_;
    std::vector<PlacedSprite> placed_;
};

/// One axis of the canvas laid over one axis of the viewport, in exact arithmetic.
struct CanvasAxis {
    int canvas = 1;
    int viewport = 1;

    /// The first viewport pixel whose centre is at or past that canvas edge.
    [[nodiscard]] int pixel_at(int edge) const {
        return static_cast<int>((std::int64_t{2} * edge * viewport + canvas - 1) / (2 * canvas));
    }

    /// The canvas position under that pixel's centre, in 256ths of a canvas pixel.
    [[nodiscard]] int position_under(int pixel) const {
        return static_cast<int>((std::int64_t{2} * pixel + 1) * canvas * 128 / viewport);
    }

    friend bool operator==(CanvasAxis, CanvasAxis) = default;
};

}  // namespace emberfin
