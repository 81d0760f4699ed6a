#pragma once

// Sprites are composited one band of rows at a time, so that the work stays in the cache, and from front to back, so
// that what is hidden is never read. A band is a row of tiles, and each tile keeps a bit for each of its rows that is
// not yet opaque: most of a crowd is dismissed by testing two or three words.

#include "pixel_view.hpp"
#include "placement.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace emberfin {

inline constexpr int tile_width = 16;
inline constexpr int band_height = 32;

/// One bit for each row of a band.
using RowSet = std::uint32_t;

/// The rows from `begin` up to `end`, which may reach outside the band.
constexpr RowSet row_set(int begin, int end) {
    const auto below = [](int row) { return (std::uint64_t{1} << std::clamp(row, 0, band_height)) - 1; };
    return static_cast<RowSet>(below(end) & ~below(begin));
}

/// An image as the kernel reads it: premultiplied, with its last column and row repeated for blending.
struct Texels {
    explicit Texels(const Image& image);

    /// Rows from `top` up to `bottom`, outside which a strip of columns is clear.
    struct Strip {
        int top = max_side;
        int bottom = 0;
    };
    static constexpr int strip_width = 4;

    Size size;
    int stride;
    std::vector<Pixel> pixels;
    std::vector<Strip> strips;
    /// Every pixel is opaque or clear.
    bool keyed = true;
};

struct BandSprite {
    const Texels* texels;
    Axis x;
    Axis y;
};

/// How a frame's sprites are sampled and joined, from the cheapest to the dearest.
enum class Blending { keyed, alpha, smooth };

struct Band {
    struct alignas(64) Tile {
        std::array<std::array<Pixel, tile_width>, band_height> rows;
    };

    /// The band's first row in the viewport.
    int top = 0;
    /// The sprites so far. All clear between bands.
    std::span<Tile> tiles;
    /// For each tile, the rows that are not yet opaque, and those that any sprite has reached.
    std::span<RowSet> open;
    std::span<RowSet> touched;
};

/// Draws `sprites[index]` for each index in turn, each behind those before it.
void gather_sprites(const BandSprite* sprites, std::span<const std::uint32_t> indices, Blending blending,
                    const Band& band);

/// Moves the touched rows of each tile onto `target`, the band's part of the viewport. They go over what it holds in
/// `fresh` rows, and over `background` in the others, where each tile's `stale` rows are also wiped.
void flush_sprites(const Band& band, std::span<const RowSet> stale, RowSet fresh, Pixel background, PixelView target);

}  // namespace emberfin
