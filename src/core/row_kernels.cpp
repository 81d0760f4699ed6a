#include "row_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "row_kernels.cpp"
#include <hwy/foreach_target.h>

#include "pixel_ops-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberfin::HWY_NAMESPACE {

// Highway 1.0 has no look-up in a table of 256 bytes, so the two instruction sets that can hold one in registers
// spell it themselves. Each form expands `block` indices.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
constexpr int block = 64;

HWY_INLINE void expand_block(const std::uint8_t* from, const PaletteTables& palette, Pixel* to) {
    // Unpacking works within 128-bit lanes; this order puts the pixels back in sequence.
    const hn::ScalableTag<std::uint8_t> byte_tag;
    alignas(64) static constexpr std::array<int, 16> order = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
    const __m512i indices = hn::TableLookupLanes(hn::BitCast(int_tag, hn::LoadU(byte_tag, from)),
                                                 hn::SetTableIndices(int_tag, order.data()))
                                .raw;
    const auto channel = [&](int plane) HWY_ATTR {
        const auto* table = reinterpret_cast<const __m512i*>(palette.planes[plane].data());
        return _mm512_mask_blend_epi8(_mm512_movepi8_mask(indices),
                                      _mm512_permutex2var_epi8(table[0], indices, table[1]),
                                      _mm512_permutex2var_epi8(table[2], indices, table[3]));
    };
    const auto store = [&](int at, __m512i blue_green, __m512i red_alpha) HWY_ATTR {
        _mm512_storeu_si512(to + at, _mm512_unpacklo_epi16(blue_green, red_alpha));
        _mm512_storeu_si512(to + at + 16, _mm512_unpackhi_epi16(blue_green, red_alpha));
    };
    store(0, _mm512_unpacklo_epi8(channel(0), channel(1)), _mm512_unpacklo_epi8(channel(2), channel(3)));
    store(32, _mm512_unpackhi_epi8(channel(0), channel(1)), _mm512_unpackhi_epi8(channel(2), channel(3)));
}
#elif HWY_ARCH_ARM_A64 && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
constexpr int block = 16;

HWY_INLINE void expand_block(const std::uint8_t* from, const PaletteTables& palette, Pixel* to) {
    const uint8x16_t indices = vld1q_u8(from);
    const auto channel = [&](int plane) HWY_ATTR {
        const std::uint8_t* table = palette.planes[plane].data();
        uint8x16_t found = vqtbl4q_u8(vld1q_u8_x4(table), indices);
        for (int at = 64; at < 256; at += 64)
            found = vqtbx4q_u8(found, vld1q_u8_x4(table + at),
                               vsubq_u8(indices, vdupq_n_u8(static_cast<std::uint8_t>(at))));
        return found;
    };
    const uint8x16x4_t channels = {{channel(0), channel(1), channel(2), channel(3)}};
    vst4q_u8(reinterpret_cast<std::uint8_t*>(to), channels);
}
#else
constexpr int block = lanes;

HWY_INLINE void expand_block(const std::uint8_t* from, const PaletteTables& palette, Pixel* to) {
    const Ints indices = hn::PromoteTo(int_tag, hn::LoadU(hn::Rebind<std::uint8_t, PixelTag>(), from));
    hn::StoreU(hn::GatherIndex(pixel_tag, palette.pixels.data(), indices), pixel_tag, to);
}
#endif

void expand_palette(const std::uint8_t* indices, std::ptrdiff_t pitch, const PaletteTables& palette, PixelView to) {
    const int width = to.size.width;
    for (int y = 0; y < to.size.height; ++y) {
        const std::uint8_t* from = indices + y * pitch;
        Pixel* row = to.row(y);
        int x = 0;
        for (; x + block <= width; x += block) expand_block(from + x, palette, row + x);
        for (; x < width; ++x) row[x] = palette.pixels[from[x]];
    }
}

void fill_row(Pixel* to, int count, Pixel color) {
    int x = 0;
    for (; x + lanes <= count; x += lanes) hn::StoreU(hn::Set(pixel_tag, color), pixel_tag, to + x);
    std::fill(to + x, to + count, color);
}

void resample_row(const Pixel* from, const std::int32_t* positions, bool blend, Pixel* to, int count) {
    for (int x = 0; x < count; x += lanes) {
        const Ints position = hn::LoadU(int_tag, positions + x);
        const ColumnReader read(hn::ShiftRight<8>(position), positions[x] >> 8, positions[x + lanes - 1] >> 8);
        const Pixels weight = hn::BitCast(pixel_tag, hn::And(position, hn::Set(int_tag, 255)));
        hn::StoreU(blend ? rejoined(between(read(from), read(from + 1), weight)) : read(from), pixel_tag, to + x);
    }
}

void mix_rows(const Pixel* upper, const Pixel* lower, int weight, Pixel* to, int count) {
    const auto mixed = [&](int x) HWY_ATTR {
        const Pixels above = hn::LoadU(pixel_tag, upper + x);
        return weight == 0 ? above
                           : rejoined(between(above, hn::LoadU(pixel_tag, lower + x), hn::Set(pixel_tag, weight)));
    };
    int x = 0;
    for (; x + lanes <= count; x += lanes) hn::StoreU(mixed(x), pixel_tag, to + x);
    std::array<Pixel, lanes> rest{};
    hn::StoreU(mixed(x), pixel_tag, rest.data());
    std::copy_n(rest.data(), count - x, to + x);
}

}  // namespace emberfin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberfin {

HWY_EXPORT(expand_palette);
HWY_EXPORT(fill_row);
HWY_EXPORT(resample_row);
HWY_EXPORT(mix_rows);

void PaletteTables::load(const Palette& palette) {
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const Pixel pixel = pixels[index] = premultiplied(palette[index]);
        for (int plane = 0; plane < 4; ++plane) planes[plane][index] = static_cast<std::uint8_t>(pixel >> 8 * plane);
    }
}

void expand_palette(const std::uint8_t* indices, std::ptrdiff_t pitch, const PaletteTables& palette, PixelView to) {
    HWY_DYNAMIC_DISPATCH(expand_palette)(indices, pitch, palette, to);
}

void fill_row(Pixel* to, int count, Pixel color) {
    HWY_DYNAMIC_DISPATCH(fill_row)(to, count, color);
}

void resample_row(const Pixel* from, const std::int32_t* positions, bool blend, Pixel* to, int count) {
    HWY_DYNAMIC_DISPATCH(resample_row)(from, positions, blend, to, count);
}

void mix_rows(const Pixel* upper, const Pixel* lower, int weight, Pixel* to, int count) {
    HWY_DYNAMIC_DISPATCH(mix_rows)(upper, lower, weight, to, count);
}

}  // namespace emberfin
#endif
