#include "placement.hpp"

#include <algorithm>

namespace emberfin {
namespace {

/// The first of `count` pixels whose centre is at or past `edge`, or `count`.
inline int pixel_at(float edge, int count) {
    const float position = std::min(std::max(edge - 0.5F, 0.0F), static_cast<float>(count));
    const int whole_part = static_cast<int>(position);
    return whole_part + (static_cast<float>(whole_part) < position ? 1 : 0);
}

/// A sprite along one axis of the viewport.
struct Extent {
    float start;
    float length;
    /// Not `start + length`, whose rounding could part two sprites that share an edge.
    float stop;
    bool mirrored;
};

/// `shown_begin` to `shown_end` are the texels, of `texels` in all, that can affect a pixel.
inline Axis lay_axis(Extent extent, int pixels, int texels, float shown_begin, float shown_end) {
    const auto side = static_cast<float>(texels);
    const float lead = std::max(extent.mirrored ? side - shown_end : shown_begin, 0.0F);
    const float tail = std::max(extent.mirrored ? shown_begin : side - shown_end, 0.0F);
    const float texel_length = extent.length / side;
    const int begin = pixel_at(extent.start + lead * texel_length, pixels);
    const int end = pixel_at(extent.stop - tail * texel_length, pixels);

    const float step = side / extent.length;
    const float into = (static_cast<float>(begin) + 0.5F - extent.start) * step;
    return {begin, end, (extent.mirrored ? side - into : into) + tie_break, extent.mirrored ? -step : step};
}

}  // namespace

SpritePlacer::Source& SpritePlacer::source_of(const Image& image) {
    return sources_.find(image, [](const Image& fresh) { return Source{visible_bounds(fresh), {}}; });
}

const Image& SpritePlacer::reduced(const Image& image, float width, float height, Filter filter, int max_image_side) {
    // Bilinear sampling skips texels, and so shimmers, once it shrinks an image to less than half.
    const auto too_large = [&](Size size) {
        const bool would_alias = filter == Filter::smooth && static_cast<float>(size.width) >= 2 * width &&
                                 static_cast<float>(size.height) >= 2 * height && size.area() > 1;
        return would_alias || std::max(size.width, size.height) > max_image_side;
    };
    const Image* level = &image;
    for (std::size_t count = 0; too_large(level->size()); ++count) {
        std::deque<Image>& reductions = source_of(image).reductions;
        if (count == reductions.size()) reductions.push_back(halved(*level));
        level = &reductions[count];
    }
    return *level;
}

const std::vector<PlacedSprite>& SpritePlacer::place(const Frame& frame, Size viewport, Filter filter,
                                                     int max_image_side) {
    sources_.sweep();
    placed_.clear();
    placed_.reserve(frame.sprites.capacity());
    const auto across = static_cast<float>(viewport.width);
    const auto down = static_cast<float>(viewport.height);
    const float scale_x = across / static_cast<float>(frame.canvas.width);
    const float scale_y = down / static_cast<float>(frame.canvas.height);
    const float reach = filter == Filter::smooth ? 0.51F : 0.01F;

    for (const Sprite& sprite : frame.sprites) {
        const Extent x{sprite.area.x * scale_x, sprite.area.width * scale_x,
                       (sprite.area.x + sprite.area.width) * scale_x, sprite.mirrored};
        const Extent y{sprite.area.y * scale_y, sprite.area.height * scale_y,
                       (sprite.area.y + sprite.area.height) * scale_y, false};
        const float gap = std::max(
            {x.start - across, -x.start - x.length, y.start - down, -y.start - y.length, -x.length, -y.length});
        if (gap >= 0) continue;

        const Image& image = reduced(*sprite.image, x.length, y.length, filter, max_image_side);
        const Rect shown = source_of(image).visible;
        const PlacedSprite placed{&image,
                                  lay_axis(x, viewport.width, image.width(), static_cast<float>(shown.x) - reach,
                                           static_cast<float>(shown.right()) + reach),
                                  lay_axis(y, viewport.height, image.height(), static_cast<float>(shown.y) - reach,
                                           static_cast<float>(shown.bottom()) + reach)};
        if (placed.x.begin < placed.x.end && placed.y.begin < placed.y.end) placed_.push_back(placed);
    }
    return placed_;
}

}  // namespace emberfin
