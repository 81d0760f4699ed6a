#pragma once

#include <emberfin/color.hpp>
#include <emberfin/geometry.hpp>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

namespace emberfin {

/// A picture that is still being worked on: the rows from top to bottom, without padding.
struct Raster {
    explicit Raster(Size of, Color fill = black) : size(of), pixels(of.area(), fill) {}

    [[nodiscard]] std::size_t index(int x, int y) const { return Size{size.width, y}.area() + x; }
    [[nodiscard]] Color at(int x, int y) const { return pixels[index(x, y)]; }
    [[nodiscard]] std::span<Color> row(int y) { return std::span(pixels).subspan(index(0, y), size.width); }

    Size size;
    std::vector<Color> pixels;
};

constexpr Color opaque(Color color) {
    return rgb(color.argb);
}

/// `value`, from 0 to `most`, on the scale of 0 to 255.
constexpr int to_8_bits(std::uint64_t value, std::uint64_t most) {
    return static_cast<int>((value * 255 + most / 2) / most);
}

}  // namespace emberfin
