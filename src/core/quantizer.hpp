#pragma once

#include <emberfin/color.hpp>

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

namespace emberfin {

/// How often each opaque colour, as 0xFFRRGGBB, occurs.
using ColorCounts = std::unordered_map<std::uint32_t, double>;

/// One palette for a whole film. A colour always gets the same entry, so what stands still never flickers.
/// Entry 0 is clear. The other 255 are exact if there are no more colours than that.
class Quantizer {
public:
    explicit Quantizer(const ColorCounts& counts);

    [[nodiscard]] const Palette& palette() const { return palette_; }

    /// The entry, from 1, that is nearest to a colour. Its alpha is ignored.
    std::uint8_t entry_for(std::uint32_t argb) {
        std::unique_ptr<Cell>& cell = cells_[low_nibbles(argb >> 4)];
        if (!cell) cell = make_cell(Color{argb});
        std::uint8_t& entry = cell->entries[low_nibbles(argb)];
        if (entry == 0) entry = nearest(Color{argb}, *cell);
        return entry;
    }

private:
    /// A cube of 16x16x16 colours.
    struct Cell {
        /// The few entries that can be nearest to one of them.
        std::vector<std::uint8_t> candidates;
        /// The answers so far, or 0.
        std::array<std::uint8_t, 4096> entries{};
    };

    static constexpr std::uint32_t low_nibbles(std::uint32_t argb) {
        return (argb >> 8 & 0xF00) | (argb >> 4 & 0xF0) | (argb & 0xF);
    }

    [[nodiscard]] std::unique_ptr<Cell> make_cell(Color member) const;
    [[nodiscard]] std::uint8_t nearest(Color color, const Cell& cell) const;

    Palette palette_{};
    std::vector<std::unique_ptr<Cell>> cells_ = std::vector<std::unique_ptr<Cell>>(4096);
};

}  // namespace emberfin
