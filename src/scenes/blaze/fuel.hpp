#pragma once

#include "figure.hpp"
#include "grid.hpp"

#include <emberfin/random.hpp>

#include <optional>
#include <vector>

namespace emberfin {

/// What burns: for each cell, the most heat that it gives. The floor or a figure burns for ever; paint burns away.
class Fuel {
public:
    /// Without a figure, the floor burns.
    Fuel(const FireGrid& grid, const std::optional<BurningFigure>& figure);

    /// Lays a stroke of the brush. Its ends may be off the grid.
    void paint(GridPoint from, GridPoint to);
    /// One step passes.
    void burn_down();

    /// Null if nothing burns in that row.
    [[nodiscard]] const std::int16_t* row(int y) const;
    /// The lowest row in sight that burns for ever.
    [[nodiscard]] int base() const { return base_; }
    /// One of the cells that burn for ever.
    [[nodiscard]] GridPoint random_place(Random& random) const;

private:
    struct RowState {
        bool lasting = false;
        int steps_of_paint = 0;
    };

    void lay_lasting(int x, int y, int heat);
    void dab(GridPoint centre);

    Size size_;
    CellRows lasting_;
    CellRows present_;
    std::vector<RowState> rows_;
    std::vector<GridPoint> places_;
    int base_ = FireGrid::floor_rows;
};

}  // namespace emberfin
