#pragma once

// Vectorised work on rows of pixels, for the best instruction set that the processor has.

#include "pixel_view.hpp"

#include <array>
#include <cstdint>

namespace emberfin {

/// Spare elements that a buffer needs after its end wherever a kernel says that it overruns.
inline constexpr int row_slack = 32;

/// A palette in the forms that the kernels read.
struct PaletteTables {
    alignas(64) std::array<Pixel, 256> pixels;
    /// Blue, green, red and alpha, each alone.
    alignas(64) std::array<std::array<std::uint8_t, 256>, 4> planes;

    void load(const Palette& palette);
};

/// Looks up each index of a block of `to.size`, whose rows are `pitch` bytes apart.
void expand_palette(const std::uint8_t* indices, std::ptrdiff_t pitch, const PaletteTables& palette, PixelView to);

void fill_row(Pixel* to, int count, Pixel color);

/// `to[i]` becomes the pixel `positions[i]` 256ths along `from`: the one it falls in, or with `blend` a mix of that
/// and the next. Positions never fall. Overruns all three buffers, so spare positions must repeat the last.
void resample_row(const Pixel* from, const std::int32_t* positions, bool blend, Pixel* to, int count);

/// `weight` 256ths of the way from `upper` to `lower`. Overruns those two, but not `to`.
void mix_rows(const Pixel* upper, const Pixel* lower, int weight, Pixel* to, int count);

}  // namespace emberfin
