#pragma once

#include <emberfin/color.hpp>

#include <array>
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
        const std::uint32_t color = argb << 8;
        std::uint32_t& known = cache_[color * 0x9E3779B1U >> (32 - cache_bits)];
        if ((known ^ color) > 0xFF || known == 0) known = color | nearest(Color{argb});
        return static_cast<std::uint8_t>(known);
    }

private:
    static constexpr int cache_bits = 18;

    void set_entry(std::size_t index, Color color);
    [[nodiscard]] std::uint8_t nearest(Color color) const;

    Palette palette_{};
    /// The palette again, a channel at a time, so that the search is vectorised.
    std::array<std::array<std::int16_t, 256>, 3> channels_{};
    /// RRGGBB and then its entry.
    std::vector<std::uint32_t> cache_ = std::vector<std::uint32_t>(1 << cache_bits);
};

}  // namespace emberfin
