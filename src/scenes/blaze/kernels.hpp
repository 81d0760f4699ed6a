#pragma once

// The fire's inner loops, in 16-bit fixed point, so that every instruction set gives the same cells.
// Each may run on to the end of its last vector.

#include "grid.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace emberfin {

/// A speed of one cell a step.
inline constexpr int cell_speed = 2048;
/// Heat rises at least one cell a step, and by up to this many more.
inline constexpr int rise_range = 5;
/// The fire is this many sheets of flame, seen through one another.
inline constexpr int sheet_count = 3;

/// A row of cells, and its weight in 32768ths.
struct WeightedRow {
    const std::int16_t* cells = nullptr;
    std::int16_t weight = 0;
};
/// The four rows that a cubic spline mixes.
using SplineRows = std::array<WeightedRow, 4>;

/// Sets `out` to `base` plus the weighted sum of all the rows.
void mix_rows(std::initializer_list<SplineRows> splines, int base, std::span<std::int16_t> out);

/// What moves one row of heat for one step.
struct RowFlow {
    /// For each cell: its speed to the right, its speed upward, and the heat that it loses.
    const std::int16_t* across = nullptr;
    const std::int16_t* up = nullptr;
    const std::int16_t* cooling = nullptr;
    int least_cooling = 0;
    /// In whole cells, at least 1.
    int least_rise = 1;
};

/// Replaces `row`, a ring, with the heat that flows into it from the rows before it in memory. `scratch` has two
/// rows, each a vector longer than `row`. Returns whether any of it is warmer than cold air.
bool carry_heat(const RowFlow& flow, std::span<std::int16_t> row, CellRows& scratch);

/// Raises each cell of `row` to its fuel, less its lull where that is positive.
void feed_heat(const std::int16_t* fuel, const std::int16_t* lulls, std::span<std::int16_t> row);

/// How brightly each cell of a row of heat shines, in eighths of a palette index, scaled by `brightness` / 32768.
/// Reads four rows either side of `heat`.
void shine(const std::int16_t* heat, int pitch, int brightness, std::span<std::int16_t> light);

/// Up to eight neighbouring pixels that lie over at most eight cells.
struct PixelRun {
    /// For each pixel: the two bytes of the cell on its left, counted from `first_cell`, and the 32768ths beyond it.
    std::array<std::uint8_t, 16> bytes = {};
    std::array<std::int16_t, 8> beyond = {};
    int first_pixel = 0;
    int first_cell = 0;
};

/// One row of the grid: each sheet's heat, then its light.
using SheetRows = std::array<const std::int16_t*, 2 * sheet_count>;

/// Interpolates each row of cells to a row of pixels. Every run writes eight.
void widen(const SheetRows& rows, std::span<const PixelRun> runs, CellRows& widened);

/// The rows of pixels that lie between two rows of the grid.
struct PixelBand {
    /// The first of the widened `SheetRows`, which are `pitch` apart.
    const std::int16_t* lower = nullptr;
    const std::int16_t* upper = nullptr;
    int pitch = 0;
    /// For each row of pixels, from the top: the 32768ths of the way from `lower` to `upper`.
    std::span<const std::int16_t> heights = {};
};

/// Writes the band's palette indices as rows of `band.pitch` bytes.
void paint_band(const PixelBand& band, std::uint8_t* pixels);

}  // namespace emberfin
