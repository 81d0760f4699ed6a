#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace emberfin {

/// An sRGB colour with straight (not premultiplied) alpha. Opaque black by default.
struct Color {
    std::uint32_t argb = 0xFF000000;

    [[nodiscard]] constexpr int red() const { return static_cast<int>(argb >> 16 & 0xFF); }
    [[nodiscard]] constexpr int green() const { return static_cast<int>(argb >> 8 & 0xFF); }
    [[nodiscard]] constexpr int blue() const { return static_cast<int>(argb & 0xFF); }
    [[nodiscard]] constexpr int alpha() const { return static_cast<int>(argb >> 24); }

    friend constexpr bool operator==(Color, Color) = default;
};

/// Each channel is 0 to 255; a value outside that range is clamped.
constexpr Color rgba(int red, int green, int blue, int alpha) {
    const auto byte = [](int value) { return static_cast<std::uint32_t>(std::clamp(value, 0, 255)); };
    return {byte(alpha) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)};
}

constexpr Color rgb(int red, int green, int blue) {
    return rgba(red, green, blue, 255);
}

/// From 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
    return {0xFF000000 | hex};
}

inline constexpr Color black = rgb(0x000000);
inline constexpr Color clear = {0};

/// The colour `part / whole` of the way from `from` to `to`, rounded to nearest. Needs 0 <= part <= whole < 2^22.
constexpr Color mix(Color from, Color to, int part, int whole) {
    const auto channel = [=](int a, int b) { return (2 * (a * (whole - part) + b * part) + whole) / (2 * whole); };
    return rgba(channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue()),
                channel(from.alpha(), to.alpha()));
}

/// The largest difference in red, green or blue.
constexpr int color_distance(Color a, Color b) {
    const auto gap = [](int one, int other) { return std::max(one - other, other - one); };
    return std::max({gap(a.red(), b.red()), gap(a.green(), b.green()), gap(a.blue(), b.blue())});
}

using Palette = std::array<Color, 256>;

}  // namespace emberfin
