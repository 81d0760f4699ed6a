#include "painter.hpp"

#include <functional>
#include <utility>

namespace emberfin {
namespace {

constexpr int run_length = 8;

/// From 256ths of a cell to the 32768ths past the cell before.
std::int16_t beyond_cell(int place) {
    return static_cast<std::int16_t>(place % 256 * 128);
}

std::vector<PixelRun> plan_runs(const FireGrid& grid) {
    std::vector<PixelRun> runs;
    for (int x = 0; x < grid.canvas().width; ++x) {
        const int place = grid.under(x, 0).x;
        const int cell = place / 256;
        if (runs.empty() || x - runs.back().first_pixel == run_length || cell - runs.back().first_cell >= run_length)
            runs.push_back({.first_pixel = x, .first_cell = cell});
        PixelRun& run = runs.back();
        const int lane = x - run.first_pixel;
        for (const int byte : {0, 1})
            run.bytes[2 * lane + byte] = static_cast<std::uint8_t>(2 * (cell - run.first_cell) + byte);
        run.beyond[lane] = beyond_cell(place);
    }
    return runs;
}

}  // namespace

FirePainter::FirePainter(const FireGrid& grid)
    : grid_(grid),
      runs_(plan_runs(grid)),
      light_({grid.width(), sheet_count}, 0),
      lower_({runs_.back().first_pixel + run_length, 2 * sheet_count}, 0),
      upper_({lower_.pitch(), 2 * sheet_count}, 0),
      pixels_({lower_.pitch(), grid.canvas().height}) {
    for (int y = 0; y < grid.canvas().height; ++y) {
        const int place = grid.under(0, y).y;
        rows_below_.push_back(place / 256);
        heights_.push_back(beyond_cell(place));
    }
}

Rect FirePainter::area_of(const FlameSheets& sheets) const {
    const auto first_under = [&](int row) {
        return static_cast<int>(std::ranges::upper_bound(rows_below_, row, std::greater()) - rows_below_.begin());
    };
    Rect area;
    for (const FlameSheet& sheet : sheets) {
        const int top = first_under(sheet.top() + 1);
        area = enclose(area, {0, top, grid_.canvas().width, first_under(sheet.bottom() - 1) - top});
    }
    return area.empty() ? Rect{} : area;
}

ByteMap& FirePainter::paint(const FlameSheets& sheets, Rect area) {
    const Rect flames = area_of(sheets);
    std::fill(pixels_[area.y], pixels_[std::max(flames.y, area.y)], std::uint8_t{0});
    std::fill(pixels_[std::max(flames.bottom(), area.y)], pixels_[area.bottom()], std::uint8_t{0});
    for (int y = flames.y, row = -1; y < flames.bottom();) {
        if (rows_below_[y] + 1 == row)
            std::swap(lower_, upper_);
        else
            widen_row(sheets, rows_below_[y] + 1, upper_);
        row = rows_below_[y];
        widen_row(sheets, row, lower_);

        std::size_t count = 1;
        while (y + count < rows_below_.size() && rows_below_[y + count] == row) ++count;
        paint_band({lower_[0], upper_[0], lower_.pitch(), {&heights_[y], count}}, pixels_[y]);
        y += static_cast<int>(count);
    }
    return pixels_;
}

void FirePainter::widen_row(const FlameSheets& sheets, int row, CellRows& out) {
    // The sheets further back are dimmer.
    constexpr std::array<int, sheet_count> brightness = {32767, 27800, 23000};
    SheetRows rows = {};
    for (int i = 0; i < sheet_count; ++i) {
        const CellRows& heat = sheets[i].heat();
        shine(heat[row], heat.pitch(), brightness[i], light_.span(i));
        rows[2 * i] = heat[row];
        rows[2 * i + 1] = light_[i];
    }
    widen(rows, runs_, out);
}

}  // namespace emberfin
