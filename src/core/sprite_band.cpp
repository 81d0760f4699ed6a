#include "sprite_band.hpp"

#include <hwy/cache_control.h>

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sprite_band.cpp"
#include <hwy/foreach_target.h>

#include "pixel_ops-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberfin::HWY_NAMESPACE {

/// The source positions, in 256ths of a texel, under `Count` pixels from `pixel` on. Pixels that the sprite does not
/// cover repeat its edge. Blending starts half a texel earlier, between the centres of two.
template <Blending Mode, int Count> struct Positions {
    HWY_INLINE Positions(const Axis& axis, int pixel, int texels) {
        const auto first = hn::Set(float_tag, (Mode == Blending::smooth ? axis.first - 0.5F : axis.first) * 256);
        const auto last_position = hn::Set(float_tag, static_cast<float>((texels - 1) * 256));
        for (int at = 0; at < Count; at += lanes) {
            const Ints index = hn::Add(hn::Iota(int_tag, 0), hn::Set(int_tag, pixel + at - axis.begin));
            const Ints covered = hn::Clamp(index, hn::Zero(int_tag), hn::Set(int_tag, axis.end - axis.begin - 1));
            const auto along = hn::Mul(hn::ConvertTo(float_tag, covered), hn::Set(float_tag, axis.step * 256));
            const auto position = hn::Clamp(hn::Add(first, along), hn::Zero(float_tag), last_position);
            hn::Store(hn::ConvertTo(int_tag, position), int_tag, &values[at]);
        }
    }

    alignas(64) std::array<std::int32_t, Count> values;
};

/// The rows of a band in which the texels between two columns can show anything.
template <Blending Mode>
HWY_INLINE RowSet shown_rows(const Texels& texels, int one_column, int other_column, const std::int32_t* rows) {
    constexpr int neighbour = Mode == Blending::smooth ? 1 : 0;
    const int last = (std::max(one_column, other_column) + neighbour) / Texels::strip_width;
    Texels::Strip shown;
    for (int strip = std::min(one_column, other_column) / Texels::strip_width; strip <= last; ++strip)
        shown = {std::min(shown.top, texels.strips[strip].top), std::max(shown.bottom, texels.strips[strip].bottom)};
    int begin = 0;
    int end = 0;
    for (int at = 0; at < band_height; at += lanes) {
        const Ints row = hn::Load(int_tag, rows + at);
        begin += static_cast<int>(hn::CountTrue(int_tag, hn::Lt(row, hn::Set(int_tag, (shown.top - neighbour) * 256))));
        end += static_cast<int>(hn::CountTrue(int_tag, hn::Lt(row, hn::Set(int_tag, shown.bottom * 256))));
    }
    return row_set(begin, end);
}

/// A tile is read downwards, which no processor predicts, and large pictures do not stay in its cache.
constexpr int prefetched_tiles = 3;

/// About where the sprite is read that many tiles after `column`.
HWY_INLINE int column_after(const BandSprite& sprite, int column, int tiles) {
    return std::clamp(column + (sprite.x.step < 0 ? -tiles : tiles) * tile_width, 0, sprite.texels->stride - 1);
}

/// Draws one vector's width of a sprite in `rows` of a tile, and returns those that are still not opaque there.
template <Blending Mode>
HWY_INLINE RowSet draw_columns(const BandSprite& sprite, int x, const std::int32_t* columns,
                               const std::int32_t* row_positions, RowSet rows, Pixel* tile) {
    const Ints pixel = hn::Add(hn::Iota(int_tag, 0), hn::Set(int_tag, x));
    const auto inside = hn::RebindMask(pixel_tag, hn::And(hn::Gt(pixel, hn::Set(int_tag, sprite.x.begin - 1)),
                                                          hn::Lt(pixel, hn::Set(int_tag, sprite.x.end))));
    const Ints position = hn::Load(int_tag, columns);
    const ColumnReader read(hn::ShiftRight<8>(position), columns[0] >> 8, columns[lanes - 1] >> 8);
    const Pixels across = hn::BitCast(pixel_tag, hn::And(position, hn::Set(int_tag, 255)));
    const Pixel* pixels = sprite.texels->pixels.data();
    const int stride = sprite.texels->stride;
    const int soon = column_after(sprite, columns[0] >> 8, prefetched_tiles);

    RowSet open = 0;
    for (; rows != 0; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        const Pixel* from = pixels + (row_positions[row] >> 8) * stride;
        const Pixels front = hn::Load(pixel_tag, tile + row * tile_width);
        Pixels both;
        if constexpr (Mode == Blending::smooth) {
            hwy::Prefetch(from + soon);
            hwy::Prefetch(from + stride + soon);
            both = over(front, between(between(read(from), read(from + 1), across),
                                       between(read(from + stride), read(from + stride + 1), across),
                                       hn::Set(pixel_tag, row_positions[row] & 255)));
        } else {
            both = Mode == Blending::keyed ? keyed_over(front, read(from)) : over(front, parted(read(from)));
        }
        both = hn::IfThenElse(inside, both, front);
        hn::Store(both, pixel_tag, tile + row * tile_width);
        open |= RowSet{!hn::AllTrue(pixel_tag, hn::Gt(both, hn::Set(pixel_tag, 0xFEFFFFFF)))} << row;
    }
    return open;
}

/// Asks for the texels of a sprite's first tiles, which no earlier tile has done.
HWY_INLINE void prefetch_start(const BandSprite& sprite, int first_row, int last_row) {
    const Texels& texels = *sprite.texels;
    const int first = static_cast<int>(sprite.x.first);
    for (int row = first_row; row <= last_row; ++row)
        for (int tiles = 0; tiles < prefetched_tiles; ++tiles)
            hwy::Prefetch(&texels.pixels[row * texels.stride + column_after(sprite, first, tiles)]);
}

/// Draws the sprite's `rows` in the tiles from `tile` to `last_tile`.
template <Blending Mode>
HWY_NOINLINE void draw_sprite(const BandSprite& sprite, RowSet rows, int tile, int last_tile, const Band& band) {
    const Texels& texels = *sprite.texels;
    const Positions<Mode, band_height> down(sprite.y, band.top, texels.size.height);
    if constexpr (Mode == Blending::smooth)
        prefetch_start(sprite, down.values.front() >> 8, (down.values.back() >> 8) + 1);
    for (; tile <= last_tile; ++tile) {
        if ((band.open[tile] & rows) == 0) continue;
        const int x = tile * tile_width;
        const Positions<Mode, tile_width> across(sprite.x, x, texels.size.width);
        const RowSet drawn =
            band.open[tile] & rows &
            shown_rows<Mode>(texels, across.values.front() >> 8, across.values.back() >> 8, down.values.data());
        RowSet still_open = band.open[tile] & ~drawn;
        for (int at = 0; at < tile_width; at += lanes)
            still_open |= draw_columns<Mode>(sprite, x + at, &across.values[at], down.values.data(), drawn,
                                             reinterpret_cast<Pixel*>(&band.tiles[tile]) + at);
        band.open[tile] = still_open;
        band.touched[tile] |= drawn;
    }
}

void gather_sprites(const BandSprite* sprites, std::span<const std::uint32_t> indices, Blending blending,
                    const Band& band) {
    const auto draw = blending == Blending::keyed   ? draw_sprite<Blending::keyed>
                      : blending == Blending::alpha ? draw_sprite<Blending::alpha>
                                                    : draw_sprite<Blending::smooth>;
    for (const std::uint32_t index : indices) {
        const BandSprite& sprite = sprites[index];
        const RowSet rows = row_set(sprite.y.begin - band.top, sprite.y.end - band.top);
        const int first_tile = sprite.x.begin / tile_width;
        const int last_tile = (sprite.x.end - 1) / tile_width;
        RowSet open = 0;
        for (int tile = first_tile; tile <= last_tile; ++tile) open |= band.open[tile];
        if ((open & rows) != 0) draw(sprite, rows, first_tile, last_tile, band);
    }
}

HWY_INLINE void flush_tile_row(Pixel* from, bool fresh, Pixels background, Pixel* to) {
    for (int at = 0; at < tile_width; at += lanes) {
        const Pixels back = fresh ? hn::LoadU(pixel_tag, to + at) : background;
        hn::StoreU(over(hn::Load(pixel_tag, from + at), parted(back)), pixel_tag, to + at);
        hn::Store(hn::Zero(pixel_tag), pixel_tag, from + at);
    }
}

void flush_sprites(const Band& band, std::span<const RowSet> stale, RowSet fresh, Pixel background, PixelView target) {
    const Pixels backgrounds = hn::Set(pixel_tag, background);
    for (std::size_t tile = 0; tile < band.tiles.size(); ++tile) {
        const int x = static_cast<int>(tile) * tile_width;
        const int width = std::min(tile_width, target.size.width - x);
        for (RowSet rows = band.touched[tile] | (stale[tile] & ~fresh); rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            Pixel* from = band.tiles[tile].rows[row].data();
            Pixel* to = target.row(row) + x;
            const bool is_fresh = (fresh >> row & 1) != 0;
            if (width == tile_width) {
                flush_tile_row(from, is_fresh, backgrounds, to);
            } else {
                std::array<Pixel, tile_width> padded{};
                std::copy_n(to, width, padded.data());
                flush_tile_row(from, is_fresh, backgrounds, padded.data());
                std::copy_n(padded.data(), width, to);
            }
        }
    }
}

}  // namespace emberfin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberfin {

Texels::Texels(const Image& image)
    : size(image.size()),
      stride(size.width + 1),
      pixels(Size{stride, size.height + 1}.area() + row_slack),
      strips(size.width / strip_width + 1) {
    Pixel* to = pixels.data();
    for (int y = 0; y < size.height; ++y, to += stride) {
        for (int x = 0; x < size.width; ++x) {
            const Color color = image.at(x, y);
            if (color.alpha() == 0) continue;
            to[x] = premultiplied(color);
            keyed = keyed && color.alpha() == 255;
            Strip& strip = strips[x / strip_width];
            strip = {std::min(strip.top, y), y + 1};
        }
        to[size.width] = to[size.width - 1];
    }
    std::copy_n(to - stride, stride, to);
}

HWY_EXPORT(gather_sprites);
HWY_EXPORT(flush_sprites);

void gather_sprites(const BandSprite* sprites, std::span<const std::uint32_t> indices, Blending blending,
                    const Band& band) {
    HWY_DYNAMIC_DISPATCH(gather_sprites)(sprites, indices, blending, band);
}

void flush_sprites(const Band& band, std::span<const RowSet> stale, RowSet fresh, Pixel background, PixelView target) {
    HWY_DYNAMIC_DISPATCH(flush_sprites)(band, stale, fresh, background, target);
}

}  // namespace emberfin
#endif
