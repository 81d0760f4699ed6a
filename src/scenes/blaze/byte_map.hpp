#pragma once

#include <emberfin/geometry.hpp>

#include <cstdint>
#include <vector>

namespace emberfin {

/// A byte for each pixel, top row first, without padding. All 0 at first.
struct ByteMap {
    explicit ByteMap(Size of = {}) : size(of), bytes(of.area()) {}

    [[nodiscard]] std::uint8_t* operator[](int row) { return bytes.data() + Size{size.width, row}.area(); }
    [[nodiscard]] const std::uint8_t* operator[](int row) const { return bytes.data() + Size{size.width, row}.area(); }

    Size size;
    std::vector<std::uint8_t> bytes;
};

}  // namespace emberfin
