#pragma once

#include "byte_map.hpp"
#include "grid.hpp"
#include "kernels.hpp"
#include "sheet.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace emberfin {

using FlameSheets = std::array<FlameSheet, sheet_count>;

/// Enlarges the sheets of flame to the canvas.
class FirePainter {
public:
    explicit FirePainter(const FireGrid& grid);

    /// The whole rows of the canvas that the flames may light.
    [[nodiscard]] Rect area_of(const FlameSheets& sheets) const;
    /// Palette indices for the canvas, and a few columns more. Only the rows of `area`, which must hold the flames,
    /// are painted.
    ByteMap& paint(const FlameSheets& sheets, Rect area);

private:
    void widen_row(const FlameSheets& sheets, int row, CellRows& out);

    FireGrid grid_;
    std::vector<PixelRun> runs_;
    /// For each row of the canvas: the row of the grid below it, and the 32768ths of the way to the next.
    std::vector<int> rows_below_;
    std::vector<std::int16_t> heights_;
    CellRows light_;
    CellRows lower_;
    CellRows upper_;
    ByteMap pixels_;
};

}  // namespace emberfin
