#pragma once

#include "chance.hpp"
#include "grid.hpp"
#include "kernels.hpp"
#include "updraft.hpp"

#include <cstdint>
#include <vector>

namespace emberfin {

/// Smooth noise that is made at the foot of the grid and carried up by the air: a cubic spline through random knots,
/// of which a new row sets off every few steps. To loop, the same rows set off again, so no pace changes by much.
class RisingNoise {
public:
    struct Grain {
        /// Cells between the knots of a row, and steps between the rows.
        int spacing = 1;
        int interval = 1;
        /// Per cent of the air's speed. Noises that overtake one another never repeat a shape.
        int pace = 100;
    };

    /// Velocities that swirl without gathering or spreading the heat.
    struct Curl {
        SplineRows across;
        SplineRows up;
    };

    /// It repeats after `period` steps.
    RisingNoise(Grain grain, const FireGrid& grid, const Updraft& air, Chance chance, int period);

    /// `step` is from 0 to the period. Rows that were handed out before are no longer valid.
    void seek(int step);

    /// The noise along one row of the grid, within `amplitude` (under 16384) either side of 0.
    [[nodiscard]] SplineRows values(const AirRow& air, int amplitude) const;
    /// Eddies whose speed is up to about `speed`, in `cell_speed`.
    [[nodiscard]] Curl curl(const AirRow& air, int speed) const;

private:
    using Weights = std::array<int, 4>;

    [[nodiscard]] std::int64_t place_at(int age) const;
    [[nodiscard]] SplineRows weigh(const CellRows& rows, std::int64_t place, int shift, const Weights& weights,
                                   int amplitude) const;
    void make_row(int row);

    Grain grain_;
    int width_;
    int greatest_age_;
    Chance chance_;
    /// Rows of knots before they repeat.
    int rows_in_period_;
    /// In 2^-32 of a row of knots: for each step, for each step of the air's age, and the place of row 0 now.
    std::int64_t per_step_;
    std::int64_t per_age_;
    std::int64_t now_ = 0;
    /// The rows of knots that are on the grid, interpolated along x. Row n is at n modulo a power of two, and each
    /// goes twice round the ring so that it can be read from any shift.
    std::vector<int> held_;
    CellRows values_;
    CellRows slopes_;
};

}  // namespace emberfin
