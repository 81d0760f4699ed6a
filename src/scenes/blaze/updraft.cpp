#include "updraft.hpp"

namespace emberfin {
namespace {

/// In 256ths.
int steps_per_cell(int speed) {
    return 256 * cell_speed / speed;
}

/// The heat to lose in a step, halfway up, so that a twentieth of the row `flame_rows` above the fuel is alight.
/// The two constants are fitted to that measure. The second is what flames lose anyway, through their sides.
int cooling_for(int flame_rows) {
    int lifetime = 0;
    for (int y = 0; y <= flame_rows; ++y) lifetime += steps_per_cell(Updraft::rise_at(y));
    constexpr int most_that_fits = 3000;
    return std::min(19000 * 256 / lifetime - 105, most_that_fits);
}

}  // namespace

Updraft::Updraft(const FireGrid& grid, int base) : width_(grid.width()), base_(base), rows_(grid.height()) {
    int age = 0;
    for (int y = 0; y < grid.height(); ++y) {
        AirRow& row = rows_[y];
        row.rise = rise_at(y - base);
        row.turbulence = std::min(45 + 3 * std::max(y - base, 0), 256);
        age += steps_per_cell(row.rise);
        row.age = age;
    }
}

void Updraft::set(int flame_rows, int wind) {
    flame_rows_ = flame_rows;
    const int cooling = cooling_for(flame_rows);
    int shift = 0;
    for (int y = 0; y < std::ssize(rows_); ++y) {
        AirRow& row = rows_[y];
        const int height = std::max(y - base_, 0);
        // Flames stand up at their roots and bend over further out.
        const int slope = wind * std::min(70 + height, 170) / 200;
        row.drift = row.rise * slope / 1000;
        shift += slope;
        row.shift = (shift / 1000 % width_ + width_) % width_;
        // Thinner air towards the tips puts out the scraps that would otherwise sail off the canvas.
        row.cooling = cooling * std::min(60 + 110 * height / (flame_rows + 1), 200) / 100;
    }
}

}  // namespace emberfin
