#pragma once

#include <emberfin/color.hpp>
#include <emberfin/geometry.hpp>

#include <cstddef>
#include <cstdint>

namespace emberfin {

/// 0xAARRGGBB with the colour already multiplied by alpha: what kernels, surfaces and screens hold.
using Pixel = std::uint32_t;

constexpr Pixel premultiplied(Color color) {
    const auto scaled = [&](int channel) { return (channel * color.alpha() + 127) / 255; };
    if (color.alpha() == 255) return color.argb;
    return rgba(scaled(color.red()), scaled(color.green()), scaled(color.blue()), color.alpha()).argb;
}

constexpr Color unpremultiplied(Pixel pixel) {
    const Color color{pixel};
    if (color.alpha() == 255 || color.alpha() == 0) return color;
    const auto scaled = [&](int channel) { return (channel * 255 + color.alpha() / 2) / color.alpha(); };
    return rgba(scaled(color.red()), scaled(color.green()), scaled(color.blue()), color.alpha());
}

/// Borrowed, writable pixels.
struct PixelView {
    Pixel* pixels = nullptr;
    /// Pixels, not bytes, from one row to the next.
    std::ptrdiff_t stride = 0;
    Size size = {};

    [[nodiscard]] Pixel* row(int y) const { return pixels + y * stride; }
    [[nodiscard]] PixelView part(Rect area) const { return {row(area.y) + area.x, stride, area.size()}; }
};

}  // namespace emberfin
