#pragma once

#include <emberfin/color.hpp>
#include <emberfin/geometry.hpp>

#include <memory>
#include <span>
#include <vector>

namespace emberfin {

/// The longest side of an image, a canvas or a window, in pixels.
inline constexpr int max_side = 16384;
/// The most pixels that a user's picture, canvas or window may have. A 32-bit process can still decode that many.
inline constexpr Size largest_area = {8192, 8192};

/// An immutable true-colour picture. Copies are cheap and share their pixels, and backends keep one texture for all
/// of them, so make images once and not for each frame.
class Image {
public:
    /// `pixels` holds the rows from top to bottom, without padding.
    /// Throws std::invalid_argument if their number does not match, or a side is not from 1 to `max_side`.
    Image(Size size, std::vector<Color> pixels);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] std::span<const Color> pixels() const { return *pixels_; }
    [[nodiscard]] std::span<const Color> row(int y) const {
        return pixels().subspan(Size{width(), y}.area(), static_cast<std::size_t>(width()));
    }
    [[nodiscard]] Color at(int x, int y) const { return row(y)[static_cast<std::size_t>(x)]; }

    /// Shared by all copies, and expired once the last is gone: a key for caches.
    [[nodiscard]] std::weak_ptr<const void> identity() const { return pixels_; }

private:
    Size size_;
    std::shared_ptr<const std::vector<Color>> pixels_;
};

/// An image whose pixel at (x, y) is `color_at(x, y)`, called in reading order.
template <class ColorAt> Image make_image(Size size, ColorAt color_at) {
    std::vector<Color> pixels;
    if (size.width > 0 && size.height > 0) pixels.reserve(size.area());
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x) pixels.push_back(color_at(x, y));
    return {size, std::move(pixels)};
}

/// Resized without filtering: each new pixel is the old one under its centre.
Image stretched(const Image& image, Size size);

/// Half the size, rounded up. Colours are averaged by their alpha, so clear pixels tint nothing.
Image halved(const Image& image);

/// The smallest rectangle that holds every pixel that is not clear; empty if there is none.
Rect visible_bounds(const Image& image);

/// The part of `image` in `area`, which must lie inside it.
Image cropped(const Image& image, Rect area);

}  // namespace emberfin
