#pragma once

// The C library's sine differs between platforms in its last bits. These use only operations that IEEE 754 defines
// exactly, so a seed gives the same reef everywhere.

#include <emberfin/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace emberfin::reef {

inline constexpr double pi = 3.141592653589793;

constexpr std::int64_t round_down(double value) {
    const auto truncated = static_cast<std::int64_t>(value);
    return truncated - (value < static_cast<double>(truncated) ? 1 : 0);
}

/// What `round_down` leaves: from 0 to 1, also for a negative value.
constexpr double fraction_of(double value) {
    return value - static_cast<double>(round_down(value));
}

/// The remainder, never negative.
constexpr std::int64_t wrapped(std::int64_t value, std::int64_t count) {
    const std::int64_t rest = value % count;
    return rest < 0 ? rest + count : rest;
}

constexpr double blend(double from, double to, double part) {
    return from + (to - from) * part;
}

/// Rises gently from 0 at `from` to 1 at `to`, and is level beyond them.
constexpr double ease(double from, double to, double value) {
    const double part = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

/// Of an angle in whole turns, to about 0.001: a parabola, corrected by its own square.
inline double sine(double turns) {
    const double angle = 1 - 2 * fraction_of(turns);
    const double parabola = 4 * angle * (1 - std::abs(angle));
    return parabola * (0.775 + 0.225 * std::abs(parabola));
}

inline double cosine(double turns) {
    return sine(turns + 0.25);
}

/// From 0 up to 1: the same for the same arguments, and unrelated for any others.
constexpr double chance(std::int64_t index, std::int64_t salt) {
    auto bits = static_cast<std::uint32_t>(index) * 0x9E3779B1U + static_cast<std::uint32_t>(salt) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return (bits ^ bits >> 16) / 4294967296.0;
}

/// Wanders smoothly between 0 and 1, through a new value at each whole number.
constexpr double noise(double at, std::int64_t salt) {
    const std::int64_t index = round_down(at);
    return blend(chance(index, salt), chance(index + 1, salt), ease(0, 1, fraction_of(at)));
}

constexpr double between(Random& random, double low, double high) {
    return blend(low, high, random.unit());
}

/// For `chance` and `noise`.
constexpr int new_salt(Random& random) {
    return random.below(1 << 30);
}

}  // namespace emberfin::reef
