#pragma once

#include <emberfin/color.hpp>
#include <emberfin/geometry.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace emberfin {

/// The pixels of one frame of a file: 8-bit with a palette, or true colour. Rows run from the top, without padding.
struct Picture {
    Size size = {};
    /// If false, every pixel is opaque, whatever its alpha byte says.
    bool has_alpha = false;
    std::optional<Palette> palette = {};
    /// With a palette.
    std::vector<std::uint8_t> indices = {};
    /// Without one: each a `Color::argb`.
    std::vector<std::uint32_t> colors = {};
    /// Outside these areas it looks as the picture before it did.
    std::vector<Rect> changed = {};

    [[nodiscard]] std::size_t offset(int x, int y) const { return Size{size.width, y}.area() + x; }

    /// The colours of `count` pixels of a row, from (x, y) on. An 8-bit picture looks them up into `room`.
    [[nodiscard]] std::span<const std::uint32_t> colors_at(int x, int y, int count,
                                                           std::vector<std::uint32_t>& room) const;
};

}  // namespace emberfin
