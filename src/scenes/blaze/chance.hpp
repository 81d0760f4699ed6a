#pragma once

#include <emberfin/random.hpp>

#include <cstdint>

namespace emberfin {

/// Random numbers that are looked up by a key instead of drawn in turn, so that a loop can meet the same ones again.
class Chance {
public:
    constexpr explicit Chance(std::uint32_t seed) : state_(seed) {}

    /// Unrelated to this one, and to that of any other key.
    [[nodiscard]] constexpr Chance operator[](int key) const {
        return Chance(scramble(scramble(state_) + static_cast<std::uint32_t>(key)));
    }

    [[nodiscard]] constexpr Random random() const { return Random(state_); }

private:
    static constexpr std::uint32_t scramble(std::uint32_t bits) {
        constexpr std::uint32_t golden_ratio = 0x9E3779B9;
        for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 15) * golden_ratio + 1;
        return bits;
    }

    std::uint32_t state_;
};

}  // namespace emberfin
