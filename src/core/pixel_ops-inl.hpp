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

// Two channels at a time, each with eight spare bits above it.
HWY_INLINE Pixels low_bytes(Pixels value) {
    return hn::And(value, hn::Set(pixel_tag, 0x00FF00FF));
}
HWY_INLINE Pixels high_bytes(Pixels value) {
    return low_bytes(hn::ShiftRight<8>(value));
}
HWY_INLINE Pixels join_high_bytes(Pixels blue_red, Pixels green_alpha) {
    return hn::Or(high_bytes(blue_red), hn::And(green_alpha, hn::Set(pixel_tag, 0xFF00FF00)));
}

/// `weight` 256ths of the way from `from` to `to`.
HWY_INLINE Pixels between(Pixels from, Pixels to, Pixels weight) {
    const auto pair = [&](Pixels a, Pixels b) HWY_ATTR {
        return hn::Add(hn::Add(hn::ShiftLeft<8>(a), hn::Set(pixel_tag, 0x00800080)), hn::Mul(hn::Sub(b, a), weight));
    };
    return join_high_bytes(pair(low_bytes(from), low_bytes(to)), pair(high_bytes(from), high_bytes(to)));
}

/// `front` plus what it lets through of `back`, rounded to nearest.
HWY_INLINE Pixels over(Pixels front, Pixels back) {
    const Pixels through = hn::ShiftRight<24>(hn::Not(front));
    const auto pair = [&](Pixels channels) HWY_ATTR {
        const Pixels product = hn::Add(hn::Mul(channels, through), hn::Set(pixel_tag, 0x00800080));
        return hn::Add(product, high_bytes(product));
    };
    return hn::Add(front, join_high_bytes(pair(low_bytes(back)), pair(high_bytes(back))));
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
