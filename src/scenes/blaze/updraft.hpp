#pragma once

#include "grid.hpp"
#include "kernels.hpp"

#include <algorithm>
#include <vector>

namespace emberfin {

/// The mean motion of the air in one row of the grid.
struct AirRow {
    /// Upward and to the right, in `cell_speed`.
    int rise = 0;
    int drift = 0;
    /// The 256ths of a step that the air took to get here from row 0.
    int age = 0;
    /// The cells that the wind has moved it on the way, round the ring: from 0 to the grid's width.
    int shift = 0;
    /// In 256ths of its full strength.
    int turbulence = 0;
    /// Heat lost in a step.
    int cooling = 0;
};

/// The air over the fire: slow and smooth at the fuel, faster and wilder above it.
class Updraft {
public:
    /// The speed of the air, `rows` above the lowest fuel.
    static constexpr int rise_at(int rows) {
        const int to_go = 300 - std::clamp(rows, 0, 300);
        return cell_speed * (4800 - 3200 * to_go * to_go / (300 * 300)) / 1000;
    }

    /// The whole cells that heat rises in a step, however hard an eddy holds it back.
    static constexpr int least_rise(int rise) { return std::max(1, (rise + cell_speed / 2) / cell_speed - 2); }

    /// Heat only moves up, so after this many steps no cell depends on how the fire began.
    static constexpr int memory_steps() {
        int steps = 1;
        for (int row = FireGrid::most_visible_rows + FireGrid::sky_rows; row >= 0; row -= least_rise(rise_at(row)))
            ++steps;
        return steps;
    }

    /// `base` is the row of the lowest fuel.
    Updraft(const FireGrid& grid, int base);

    /// Flames will be about `flame_rows` tall. `wind` is from -1000 to 1000.
    void set(int flame_rows, int wind);

    [[nodiscard]] const AirRow& operator[](int row) const { return rows_[row]; }
    [[nodiscard]] int flame_rows() const { return flame_rows_; }
    [[nodiscard]] int greatest_age() const { return rows_.back().age; }

private:
    int width_;
    int base_;
    int flame_rows_ = 0;
    std::vector<AirRow> rows_;
};

}  // namespace emberfin
