// Arithmetic on vectors of pixels, compiled once for each instruction set: hence Highway's toggling guard.
#if defined(EMBERFIN_PIXEL_OPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERFIN_PIXEL_OPS_INL
#undef EMBERFIN_PIXEL_OPS_INL
#else
#define EMBERFIN_PIXEL_OPS_INL
#endif

#include "pixel_view.hpp"
#include "row_kernels.hpp"

#include <hwy/highway.h>

#include <algorithm>
#include <cstdlib>

HWY_BEFORE_NAMESPACE();
namespace emberfin::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PixelTag = hn::CappedTag<Pixel, 16>;
using IntTag = hn::RebindToSigned<PixelTag>;
using FloatTag = hn::Rebind<float, PixelTag>;
using Pixels = hn::Vec<PixelTag>;
using Ints = hn::Vec<IntTag>;

constexpr PixelTag pixel_tag;
constexpr IntTag int_tag;
constexpr FloatTag float_tag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(pixel_tag));

/// Pixels parted into two vectors, so that each channel has eight spare bits above it.
struct Channels {
    Pixels blue_red;
    Pixels green_alpha;
};

HWY_INLINE Pixels low_bytes(Pixels value) {
    return hn::And(value, hn::Set(pixel_tag, 0x00FF00FF));
}

// Three operations on both halves of each lane. Highway's scalar target has no narrower lanes; it gets the same
// results by keeping the halves from carrying into each other.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Pixels high_bytes(Pixels value) {
    return low_bytes(hn::ShiftRight<8>(value));
}
HWY_INLINE Pixels mix_halves(Pixels from, Pixels to, Pixels weight) {
    const Pixels start = hn::Add(hn::ShiftLeft<8>(from), hn::Set(pixel_tag, 0x00800080));
    return high_bytes(hn::Add(start, hn::Mul(hn::Sub(to, from), weight)));
}
HWY_INLINE Pixels scale_halves(Pixels value, Pixels share) {
    const Pixels product = hn::Add(hn::Mul(value, share), hn::Set(pixel_tag, 0x00800080));
    return high_bytes(hn::Add(product, high_bytes(product)));
}
#else
constexpr hn::Repartition<std::uint16_t, PixelTag> half_tag;
constexpr hn::Repartition<std::int16_t, PixelTag> signed_half_tag;

HWY_INLINE Pixels in_both_halves(Pixels value) {
    return hn::Or(value, hn::ShiftLeft<16>(value));
}
HWY_INLINE Pixels high_bytes(Pixels value) {
    return hn::BitCast(pixel_tag, hn::ShiftRight<8>(hn::BitCast(half_tag, value)));
}
/// `weight` is in 256ths.
HWY_INLINE Pixels mix_halves(Pixels from, Pixels to, Pixels weight) {
    const auto start = hn::BitCast(signed_half_tag, from);
    const auto fraction = hn::BitCast(signed_half_tag, hn::ShiftLeft<7>(in_both_halves(weight)));
    const auto way = hn::MulFixedPoint15(hn::Sub(hn::BitCast(signed_half_tag, to), start), fraction);
    return hn::BitCast(pixel_tag, hn::Add(start, way));
}
/// `share` is in 255ths.
HWY_INLINE Pixels scale_halves(Pixels value, Pixels share) {
    const auto product = hn::Mul(hn::BitCast(half_tag, value), hn::BitCast(half_tag, in_both_halves(share)));
    return hn::BitCast(pixel_tag, hn::MulHigh(hn::Add(product, hn::Set(half_tag, 128)), hn::Set(half_tag, 257)));
}
#endif

HWY_INLINE Channels parted(Pixels pixels) {
    return {low_bytes(pixels), high_bytes(pixels)};
}

HWY_INLINE Pixels rejoined(Channels channels) {
    return hn::Or(channels.blue_red, hn::ShiftLeft<8>(channels.green_alpha));
}

/// `weight` (0 to 255) 256ths of the way from `from` to `to`, rounded to nearest.
HWY_INLINE Channels between(Channels from, Channels to, Pixels weight) {
    return {mix_halves(from.blue_red, to.blue_red, weight), mix_halves(from.green_alpha, to.green_alpha, weight)};
}

HWY_INLINE Channels between(Pixels from, Pixels to, Pixels weight) {
    return between(parted(from), parted(to), weight);
}

/// `front` plus what it lets through of `back`, rounded to nearest.
HWY_INLINE Pixels over(Pixels front, Channels back) {
    const Pixels through = hn::ShiftRight<24>(hn::Not(front));
    return hn::Add(front, rejoined({scale_halves(back.blue_red, through), scale_halves(back.green_alpha, through)}));
}

/// `over`, where every pixel of `front` is opaque or clear.
HWY_INLINE Pixels keyed_over(Pixels front, Pixels back) {
    return hn::IfThenElse(hn::Eq(front, hn::Zero(pixel_tag)), back, front);
}

/// Reads the same rising or falling columns from many rows. Columns that lie close together come from whole vectors
/// and a shuffle, which is several times as fast as a gather; it may read `row_slack` pixels past the last column.
class ColumnReader {
public:
    HWY_INLINE ColumnReader(Ints columns, int one_end, int other_end)
        : base_(std::min(one_end, other_end)),
          vectors_(std::abs(one_end - other_end) / lanes + 1),
          offsets_(hn::Sub(columns, hn::Set(int_tag, base_))) {}

    HWY_INLINE Pixels operator()(const Pixel* row) const {
        row += base_;
        if (vectors_ > max_vectors) return hn::GatherIndex(pixel_tag, row, offsets_);
        const auto shuffle = hn::IndicesFromVec(pixel_tag, hn::And(offsets_, hn::Set(int_tag, lanes - 1)));
        Pixels result = hn::TableLookupLanes(hn::LoadU(pixel_tag, row), shuffle);
        for (int at = lanes; at < vectors_ * lanes; at += lanes) {
            const auto here = hn::RebindMask(pixel_tag, hn::Gt(offsets_, hn::Set(int_tag, at - 1)));
            result = hn::IfThenElse(here, hn::TableLookupLanes(hn::LoadU(pixel_tag, row + at), shuffle), result);
        }
        return result;
    }

private:
    static constexpr int max_vectors = lanes / 2;

    int base_;
    int vectors_;
    Ints offsets_;
};

}  // namespace emberfin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
