#include "flame/blur.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "flame/blur.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberfin::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Each 16-bit lane holds two cells. Masking and shifting part them into even and odd ones with room for their sums,
// which is cheaper than widening and packing, and two loads give every cell with both of its neighbours.
using PairTag = hn::CappedTag<std::uint16_t, 32>;
using Pairs = hn::Vec<PairTag>;
constexpr PairTag pair_tag;
constexpr int strip_width = 2 * static_cast<int>(hn::MaxLanes(pair_tag));

/// Few enough rows that the cache still holds them when the next strip comes.
constexpr int block_rows = 32;

/// Climbs one column of even or odd cells, carrying what each row owes to the two above it.
class Column {
public:
    HWY_INLINE Pairs climb(Pairs left, Pairs middle, Pairs right) {
        const Pairs sides = hn::Add(left, right);
        const Pairs three = hn::Add(sides, middle);
        const Pairs sum = hn::Add(three, owed_next_);
        owed_next_ = hn::Add(sides, owed_later_);
        owed_later_ = three;
        return sum;
    }

    HWY_INLINE Column() : owed_next_(hn::Zero(pair_tag)), owed_later_(hn::Zero(pair_tag)) {}

private:
    Pairs owed_next_;
    Pairs owed_later_;
};

HWY_INLINE Pairs load_pairs(const std::uint8_t* cells) {
    Pairs pairs;
    hwy::CopyBytes<strip_width>(cells, &pairs);
    return pairs;
}

HWY_INLINE void blur_strip(const std::uint8_t* from, std::uint8_t* to, std::ptrdiff_t width, int rows) {
    const Pairs low_byte = hn::Set(pair_tag, 0x00FF);
    Column even;
    Column odd;
    const auto climb = [&](const std::uint8_t* row) HWY_ATTR {
        const Pairs before = load_pairs(row - 1);
        const Pairs after = load_pairs(row + 1);
        const Pairs even_cells = hn::ShiftRight<8>(before);
        const Pairs odd_cells = hn::And(after, low_byte);
        const Pairs even_sums = even.climb(hn::And(before, low_byte), even_cells, odd_cells);
        const Pairs odd_sums = odd.climb(even_cells, odd_cells, hn::ShiftRight<8>(after));
        return hn::Or(hn::ShiftRight<3>(even_sums), hn::AndNot(low_byte, hn::ShiftLeft<5>(odd_sums)));
    };
    climb(from - 2 * width);
    climb(from - width);
    for (int row = 0; row < rows; ++row) {
        const Pairs cells = climb(from + row * width);
        hwy::CopyBytes<strip_width>(&cells, to + row * width);
    }
}

void blur_rows(const std::uint8_t* from, std::uint8_t* to, std::ptrdiff_t width, int end_row) {
    for (int row = 2; row < end_row; row += block_rows)
        for (std::ptrdiff_t cell = row * width; cell < (row + 1) * width; cell += strip_width)
            blur_strip(from + cell, to + cell, width, std::min(block_rows, end_row - row));
}

}  // namespace emberfin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberfin {

HWY_EXPORT(blur_rows);

void blur_rows(const std::uint8_t* from, std::uint8_t* to, std::ptrdiff_t width, int end_row) {
    HWY_DYNAMIC_DISPATCH(blur_rows)(from, to, width, end_row);
}

}  // namespace emberfin
#endif
