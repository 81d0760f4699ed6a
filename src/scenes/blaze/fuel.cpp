#include "fuel.hpp"

#include <cstdlib>
#include <utility>

namespace emberfin {
namespace {

/// In cells. Fuel that is thinner than a step's rise would leave a ladder of stripes, so it is drawn out upward.
constexpr int brush_radius = 8;
constexpr int draw_out = 4;
constexpr int paint_steps = 240;
constexpr int paint_lost_each_step = (full_heat - cold_air) / paint_steps + 1;

int cover_below(const BurningFigure& figure, const FireGrid& grid, int x, int y) {
    int cover = 0;
    for (int row = y - draw_out; row <= y; ++row)
        cover = std::max(cover, figure.cover_near(grid.canvas_x(256 * x), grid.canvas_y(256 * row)));
    // Thin strokes never reach full cover.
    return std::min(cover * 6 / 5, 255);
}

}  // namespace

Fuel::Fuel(const FireGrid& grid, const std::optional<BurningFigure>& figure)
    : size_(grid.size()), lasting_(size_, cold_air), present_(size_, cold_air), rows_(size_.height) {
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            const int floor = y < FireGrid::floor_rows ? 255 : 0;
            const int cover = figure ? cover_below(*figure, grid, x, y) : floor;
            if (cover > 0) lay_lasting(x, y, cold_air + (full_heat - cold_air) * cover / 255);
        }
    }
    if (!places_.empty()) base_ = std::max(base_, places_.front().y / 256);
}

void Fuel::paint(GridPoint from, GridPoint to) {
    const int dabs = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) / 256 + 1;
    const auto part = [dabs](int distance, int i) { return static_cast<int>(std::int64_t{distance} * i / dabs); };
    for (int i = 1; i <= dabs; ++i) dab({from.x + part(to.x - from.x, i), from.y + part(to.y - from.y, i)});
}

void Fuel::burn_down() {
    for (int y = 0; y < size_.height; ++y) {
        if (rows_[y].steps_of_paint == 0) continue;
        --rows_[y].steps_of_paint;
        std::transform(present_[y], present_[y] + size_.width, lasting_[y], present_[y], [](int present, int lasting) {
            return static_cast<std::int16_t>(std::max(present - paint_lost_each_step, lasting));
        });
    }
}

const std::int16_t* Fuel::row(int y) const {
    return rows_[y].lasting || rows_[y].steps_of_paint > 0 ? present_[y] : nullptr;
}

GridPoint Fuel::random_place(Random& random) const {
    return places_.empty() ? GridPoint{} : places_[random.below(static_cast<int>(places_.size()))];
}

void Fuel::lay_lasting(int x, int y, int heat) {
    lasting_[y][x] = present_[y][x] = static_cast<std::int16_t>(heat);
    rows_[y].lasting = true;
    places_.push_back({256 * x, 256 * y});
}

void Fuel::dab(GridPoint centre) {
    const auto cells_near = [](int place, int count) {
        constexpr int reach = brush_radius + draw_out;
        return std::pair(std::max(place / 256 - reach, 0), std::min(place / 256 + reach, count - 1));
    };
    const auto [left, right] = cells_near(centre.x, size_.width);
    const auto [bottom, top] = cells_near(centre.y, size_.height);
    for (int y = bottom; y <= top; ++y) {
        rows_[y].steps_of_paint = paint_steps;
        const int up = std::max(std::abs(256 * y - centre.y) - 128 * draw_out, 0) / brush_radius;
        for (int x = left; x <= right; ++x) {
            const int across = (256 * x - centre.x) / brush_radius;
            const int heat = full_heat - (full_heat - cold_air) * ((across * across + up * up) >> 8) / 256;
            if (heat > present_[y][x]) present_[y][x] = static_cast<std::int16_t>(heat);
        }
    }
}

}  // namespace emberfin
