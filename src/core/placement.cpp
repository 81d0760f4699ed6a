#include "placement.hpp"

#include <algorithm>

namespace emberfin {
namespace {

/// The first of `count` pixels whose centre is at or past `edge`, or `count`. In fixed point, where compilers need no
/// branch for it: in a crowd, whether a sprite is clipped cannot be predicted.
inline int pixel_at(float edge, int count) {
    const auto position = static_cast<std::int64_t>(edge * 65536);
    return static_cast<int>(std::clamp<std::int64_t>((position + 32767) >> 16, 0, count));
}

/// A sprite along one axis of the viewport.
struct Extent {
    float start;
    float length;
    /// Not `start + length`, whose rounding could part two sprites that share an edge.
    float stop;
    bool mirrored;
};

/// `margins` are the shares of the image before and after the texels that can affect a pixel.
inline Axis lay_axis(Extent extent, int pixels, int texels, const std::array<float, 2>& margins) {
    const auto side = static_cast<float>(texels);
    const int begin = pixel_at(extent.start + margins[extent.mirrored] * extent.length, pixels);
    const int end = pixel_at(extent.stop - margins[!extent.mirrored] * extent.length, pixels);

    const auto from_far_side = static_cast<float>(extent.mirrored);
    const float step = (1 - 2 * from_far_side) * side / extent.length;
    const float into = (static_cast<float>(begin) + 0.5F - extent.start) * step;
    return {begin, end, from_far_side * side + into + tie_break, step};
}

/// Blending reaches half a texel further than a point sample.
std::array<float, 2> margins_of(int shown_begin, int shown_end, int texels) {
    const auto margin = [&](int clear_texels) {
        return std::max(static_cast<float>(clear_texels) - 0.51F, 0.0F) / static_cast<float>(texels);
    };
    return {margin(shown_begin), margin(texels - shown_end)};
}

}  // namespace

inline SpritePlacer::Source& SpritePlacer::source_of(const Image& image) {
    return sources_.find(image, [](const Image& fresh) {
        const Rect shown = visible_bounds(fresh);
        return Source{
            margins_of(shown.x, shown.right(), fresh.width()), margins_of(shown.y, shown.bottom(), fresh.height()), {}};
    });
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

std::span<const PlacedSprite> SpritePlacer::place(const Frame& frame, Size viewport, Filter filter,
                                                  int max_image_side) {
    sources_.sweep();
    if (placed_.size() < frame.sprites.size()) placed_.resize(frame.sprites.capacity());
    const float scale_x = static_cast<float>(viewport.width) / static_cast<float>(frame.canvas.width);
    const float scale_y = static_cast<float>(viewport.height) / static_cast<float>(frame.canvas.height);

    // Each item is written in any case and kept by counting, again for want of a predictable branch.
    candidates_.resize(placed_.size());
    std::size_t candidates = 0;
    for (const Sprite& sprite : frame.sprites) {
        candidates_[candidates] = &sprite;
        candidates +=
            int{sprite.area.x < static_cast<float>(frame.canvas.width)} & int{sprite.area.x > -sprite.area.width};
    }

    std::size_t count = 0;
    for (const Sprite* candidate : std::span(candidates_).first(candidates)) {
        const Sprite& sprite = *candidate;
        const RectF area = sprite.area;
        const Extent x{area.x * scale_x, area.width * scale_x, (area.x + area.width) * scale_x, sprite.mirrored};
        const Extent y{area.y * scale_y, area.height * scale_y, (area.y + area.height) * scale_y, false};
        const bool as_it_is =
            filter == Filter::nearest && std::max(sprite.image->width(), sprite.image->height()) <= max_image_side;
        const Image& image =
            as_it_is ? *sprite.image : reduced(*sprite.image, x.length, y.length, filter, max_image_side);
        const Source& source = source_of(image);
        const Axis across = lay_axis(x, viewport.width, image.width(), source.margins_across);
        const Axis down = lay_axis(y, viewport.height, image.height(), source.margins_down);
        placed_[count] = {&image, across, down};
        count += std::min(across.end - across.begin, down.end - down.begin) > 0;
    }
    return {placed_.data(), count};
}

}  // namespace emberfin
