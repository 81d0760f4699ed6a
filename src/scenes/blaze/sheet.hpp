#pragma once

#include "chance.hpp"
#include "fuel.hpp"
#include "grid.hpp"
#include "noise.hpp"
#include "updraft.hpp"

#include <array>

namespace emberfin {

/// One sheet of flame: heat that the fuel gives off, the air carries and twists, and a patchy cooling eats away.
class FlameSheet {
public:
    /// Once it has forgotten its start, it repeats after `period` steps.
    FlameSheet(const FireGrid& grid, const Updraft& air, Chance chance, int period);

    /// `step` is from 0 to the period.
    void advance(int step, const Updraft& air, const Fuel& fuel);

    [[nodiscard]] const CellRows& heat() const { return heat_; }
    /// Every row outside these two is cold air.
    [[nodiscard]] int bottom() const { return bottom_; }
    [[nodiscard]] int top() const { return top_; }

private:
    bool carry_row(int y, const AirRow& air);
    void feed_row(int y, const AirRow& air, const std::int16_t* fuel);

    Size size_;
    std::array<RisingNoise, 3> eddies_;
    RisingNoise cooling_;
    std::array<RisingNoise, 2> lulls_;
    CellRows heat_;
    /// Working space for one row at a time.
    CellRows flow_;
    CellRows scratch_;
    int bottom_;
    int top_ = -1;
};

}  // namespace emberfin
