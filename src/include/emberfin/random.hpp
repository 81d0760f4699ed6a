#pragma once

#include <cstdint>

namespace emberfin {

/// Delphi's generator. A seed gives the same numbers on every platform; a copy continues the same sequence.
class Random {
public:
    constexpr explicit Random(std::uint32_t seed) : state_(seed) {}

    /// From 0 to `limit` - 1, as Delphi's `Random(limit)`.
    constexpr int below(int limit) {
        return static_cast<int>(std::uint64_t{next()} * static_cast<std::uint32_t>(limit) >> 32);
    }

    /// From 0 up to, but not including, 1.
    constexpr double unit() { return next() / 4294967296.0; }

    friend constexpr bool operator==(Random, Random) = default;

private:
    constexpr std::uint32_t next() { return state_ = state_ * 134775813U + 1; }

    std::uint32_t state_;
};

}  // namespace emberfin
