#pragma once

#include <emberfin/color.hpp>
#include <emberfin/geometry.hpp>
#include <emberfin/image.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace emberfin {

/// 8-bit pixels and their palette: what a locked DirectDraw surface was.
struct IndexedLayer {
    /// The top left pixel of `area`. Borrowed: it must stay valid until the scene's next `update` or `draw`.
    const std::uint8_t* pixels = nullptr;
    /// Bytes from one row to the row below it. Negative for a buffer that is stored bottom up.
    std::ptrdiff_t pitch = 0;
    /// The part of the canvas that the pixels cover, one for one. What a scene leaves out costs nothing to draw.
    Rect area = {};
    Palette palette = {};

    /// Row `y`, counted from the top of `area`.
    [[nodiscard]] const std::uint8_t* row(int y) const { return pixels + y * pitch; }
};

/// An upright image, blended by its alpha over all that comes before it.
struct Sprite {
    /// Borrowed, like the layer's pixels.
    const Image* image = nullptr;
    /// In canvas pixels. It may be fractional and may reach past the canvas.
    RectF area = {};
    /// Left for right.
    bool mirrored = false;
};

/// One picture as plain data: the background colour, then the layer, then the sprites in order.
/// `Scene::draw` receives it black and empty, with `canvas` set.
struct Frame {
    Size canvas = {};
    Color background = black;
    std::optional<IndexedLayer> layer = {};
    std::vector<Sprite> sprites = {};
};

/// How sprites and an enlarged layer are sampled.
enum class Filter { nearest, smooth };

}  // namespace emberfin
