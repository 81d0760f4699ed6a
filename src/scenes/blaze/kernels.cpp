#include "kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "blaze/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace emberfin::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using CellTag = hn::CappedTag<std::int16_t, widest_vector>;
using Cells = hn::Vec<CellTag>;
constexpr CellTag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

HWY_INLINE Cells all(int value) {
    return hn::Set(tag, static_cast<std::int16_t>(value));
}

HWY_INLINE Cells load(const std::int16_t* cells) {
    return hn::LoadU(tag, cells);
}

/// Times `factor` / 32768, rounded.
HWY_INLINE Cells scaled(Cells cells, int factor) {
    return hn::MulFixedPoint15(cells, all(factor));
}

template <class Vector> HWY_INLINE Vector between(Vector from, Vector to, Vector part) {
    return hn::Add(from, hn::MulFixedPoint15(hn::Sub(to, from), part));
}

/// Interpolates the cells that lie `distance` (in `cell_speed`, up to `range` cells) strides from `nearest`.
/// Choosing among a few loads is several times as fast as a gather.
template <int range> HWY_INLINE Cells fetch(const std::int16_t* nearest, std::ptrdiff_t stride, Cells distance) {
    static_assert(cell_speed << 4 == 32768);
    distance = hn::Clamp(distance, all(0), all(range * cell_speed - 1));
    Cells from = load(nearest);
    Cells next = load(nearest + stride);
    Cells to = next;
    for (int cell = 1; cell < range; ++cell) {
        const auto reaches = hn::Gt(distance, all(cell * cell_speed - 1));
        from = hn::IfThenElse(reaches, next, from);
        next = load(nearest + (cell + 1) * stride);
        to = hn::IfThenElse(reaches, next, to);
    }
    return between(from, to, hn::ShiftLeft<4>(hn::And(distance, all(cell_speed - 1))));
}

// Descriptions are copied here and below, because a vector store might change anything that is held by reference.
void mix_rows(std::initializer_list<SplineRows> splines, int base, std::span<std::int16_t> out) {
    bool first = true;
    for (const SplineRows rows : splines) {
        for (std::size_t x = 0; x < out.size(); x += lanes) {
            Cells sum = first ? all(base) : load(&out[x]);
            for (const WeightedRow& row : rows) sum = hn::Add(sum, scaled(load(row.cells + x), row.weight));
            hn::StoreU(sum, tag, &out[x]);
        }
        first = false;
    }
}

/// Repeats each end of a ring beyond the other.
void close_ring(std::int16_t* cells, std::size_t width) {
    constexpr int overlap = 8;
    std::copy_n(cells, overlap, cells + width);
    std::copy_n(cells + width - overlap, overlap, cells - overlap);
}

// Hot gas rises faster, and draws in the air beside it: the two together pinch a blob into a tongue.
void rise(const RowFlow flow, std::span<const std::int16_t> row, std::int16_t* out) {
    constexpr int buoyancy = 2250;
    const std::ptrdiff_t width = std::ssize(row);
    for (std::size_t x = 0; x < row.size(); x += lanes) {
        const std::int16_t* nearest = &row[x] - flow.least_rise * width;
        const Cells lift = scaled(hn::Add(load(nearest - width), load(nearest - 4 * width)), buoyancy);
        const Cells distance = hn::Add(load(flow.up + x), hn::Sub(lift, all(flow.least_rise * cell_speed)));
        hn::StoreU(fetch<rise_range>(nearest, -width, distance), tag, out + x);
    }
    close_ring(out, row.size());
}

void drift(const RowFlow flow, std::span<const std::int16_t> row, std::int16_t* out) {
    constexpr int suction = 1900;
    constexpr int suction_reach = 6;
    constexpr int farthest = 4;
    for (std::size_t x = 0; x < row.size(); x += lanes) {
        const std::int16_t* cell = &row[x];
        const Cells pull = scaled(hn::Sub(load(cell + suction_reach), load(cell - suction_reach)), suction);
        const Cells distance = hn::Add(load(flow.across + x), hn::Add(pull, all(farthest * cell_speed)));
        hn::StoreU(fetch<2 * farthest>(cell + farthest, -1, distance), tag, out + x);
    }
    close_ring(out, row.size());
}

// A flame also burns inward from its sides. That gives tongues their points, and soon ends a scrap that breaks off.
bool cool(const RowFlow flow, const std::int16_t* heat, std::span<std::int16_t> row) {
    constexpr int erosion = 3200;
    Cells hottest = all(cold_air);
    for (std::size_t x = 0; x < row.size(); x += lanes) {
        const Cells cell = load(heat + x);
        const Cells coldest = hn::Min(cell, hn::Min(load(heat + x - 1), load(heat + x + 1)));
        const Cells eroded = between(cell, coldest, all(erosion));
        const Cells cooling = hn::Max(load(flow.cooling + x), all(flow.least_cooling));
        const Cells cooled = hn::Max(hn::Sub(eroded, cooling), all(cold_air));
        hn::StoreU(cooled, tag, &row[x]);
        hottest = hn::Max(hottest, cooled);
    }
    return !hn::AllTrue(tag, hn::Eq(hottest, all(cold_air)));
}

bool carry_heat(const RowFlow& flow, std::span<std::int16_t> row, CellRows& scratch) {
    rise(flow, row, scratch[0]);
    drift(flow, {scratch[0], row.size()}, scratch[1]);
    return cool(flow, scratch[1], row);
}

void feed_heat(const std::int16_t* fuel, const std::int16_t* lulls, std::span<std::int16_t> row) {
    for (std::size_t x = 0; x < row.size(); x += lanes) {
        const Cells lull = hn::Max(load(lulls + x), all(0));
        hn::StoreU(hn::Max(load(&row[x]), hn::Sub(load(fuel + x), lull)), tag, &row[x]);
    }
}

// A flame is a thin glowing skin. It is brightest where it is seen edge on, which is where the heat changes fastest,
// and on its underside, where it meets fresh air.
void shine(const std::int16_t* heat, int pitch, int brightness, std::span<std::int16_t> light) {
    constexpr int face_on = 1250;
    constexpr int edge_on = 4900;
    constexpr int underside = 15000;
    constexpr int rim_glow = 8400;
    constexpr int rim_depth = 4300;
    constexpr int core_glow = 1650;

    for (std::size_t x = 0; x < light.size(); x += lanes) {
        const std::int16_t* cell = heat + x;
        const Cells sideways = hn::Abs(hn::Sub(load(cell + 1), load(cell - 1)));
        const Cells upward = scaled(hn::Sub(load(cell + 4 * pitch), load(cell - 4 * pitch)), underside);
        const Cells skin = hn::Clamp(hn::Add(hn::Add(sideways, upward), all(face_on)), all(0), all(edge_on));
        const Cells depth = hn::Max(load(cell), all(0));
        const Cells rim = hn::Sub(all(rim_glow), hn::Min(depth, all(rim_depth)));
        const Cells glow = hn::Add(hn::MulFixedPoint15(skin, rim), scaled(depth, core_glow));
        hn::StoreU(scaled(glow, brightness), tag, &light[x]);
    }
}

void widen(const SheetRows& sheet_rows, std::span<const PixelRun> runs, CellRows& widened) {
    const SheetRows rows = sheet_rows;
    const int pitch = widened.pitch();
    std::int16_t* const first_row = widened[0];
    for (const PixelRun& run : runs) {
        std::int16_t* out = first_row + run.first_pixel;
#if HWY_TARGET == HWY_SCALAR
        // With one lane there is nothing to shuffle.
        for (const std::int16_t* row : rows) {
            for (std::size_t i = 0; i < run.beyond.size(); ++i) {
                const std::int16_t* left = row + run.first_cell + run.bytes[2 * i] / 2;
                hn::StoreU(between(load(left), load(left + 1), load(&run.beyond[i])), tag, out + i);
            }
            out += pitch;
        }
#else
        constexpr hn::Full128<std::int16_t> eight;
        const auto order = hn::BitCast(eight, hn::LoadU(hn::Full128<std::uint8_t>(), run.bytes.data()));
        const auto beyond = hn::LoadU(eight, run.beyond.data());
        const std::ptrdiff_t first_cell = run.first_cell;
        for (const std::int16_t* row : rows) {
            const auto left = hn::TableLookupBytes(hn::LoadU(eight, row + first_cell), order);
            const auto right = hn::TableLookupBytes(hn::LoadU(eight, row + first_cell + 1), order);
            hn::StoreU(between(left, right, beyond), eight, out);
            out += pitch;
        }
#endif
    }
}

// The light is cut off where the heat crosses zero. Doing that for each pixel, after the enlargement, is what keeps
// the edges sharp on a large canvas.
void paint_band(const PixelBand& pixel_band, std::uint8_t* pixels) {
    constexpr hn::Rebind<std::uint8_t, CellTag> bytes;
    const PixelBand band = pixel_band;
    for (int x = 0; x < band.pitch; x += static_cast<int>(lanes)) {
        Cells lower[2 * sheet_count];
        Cells change[2 * sheet_count];
        for (int i = 0; i < 2 * sheet_count; ++i) {
            lower[i] = load(band.lower + i * band.pitch + x);
            change[i] = hn::Sub(load(band.upper + i * band.pitch + x), lower[i]);
        }
        std::uint8_t* out = pixels + x;
        for (const int height : band.heights) {
            Cells sum = all(0);
            for (int i = 0; i < 2 * sheet_count; i += 2) {
                const Cells heat = hn::Add(lower[i], scaled(change[i], height));
                const Cells light = hn::Add(lower[i + 1], scaled(change[i + 1], height));
                sum = hn::Add(sum, hn::Clamp(heat, all(0), light));
            }
            hn::StoreU(hn::DemoteTo(bytes, hn::ShiftRight<3>(sum)), bytes, out);
            out += band.pitch;
        }
    }
}

}  // namespace
}  // namespace emberfin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberfin {

HWY_EXPORT(mix_rows);
HWY_EXPORT(carry_heat);
HWY_EXPORT(feed_heat);
HWY_EXPORT(shine);
HWY_EXPORT(widen);
HWY_EXPORT(paint_band);

void mix_rows(std::initializer_list<SplineRows> splines, int base, std::span<std::int16_t> out) {
    HWY_DYNAMIC_DISPATCH(mix_rows)(splines, base, out);
}

bool carry_heat(const RowFlow& flow, std::span<std::int16_t> row, CellRows& scratch) {
    return HWY_DYNAMIC_DISPATCH(carry_heat)(flow, row, scratch);
}

void feed_heat(const std::int16_t* fuel, const std::int16_t* lulls, std::span<std::int16_t> row) {
    HWY_DYNAMIC_DISPATCH(feed_heat)(fuel, lulls, row);
}

void shine(const std::int16_t* heat, int pitch, int brightness, std::span<std::int16_t> light) {
    HWY_DYNAMIC_DISPATCH(shine)(heat, pitch, brightness, light);
}

void widen(const SheetRows& rows, std::span<const PixelRun> runs, CellRows& widened) {
    HWY_DYNAMIC_DISPATCH(widen)(rows, runs, widened);
}

void paint_band(const PixelBand& band, std::uint8_t* pixels) {
    HWY_DYNAMIC_DISPATCH(paint_band)(band, pixels);
}

}  // namespace emberfin
#endif
