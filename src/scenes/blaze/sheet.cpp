#include "sheet.hpp"

#include "kernels.hpp"

#include <utility>

namespace emberfin {
namespace {

/// The most rows that heat rises in a step.
constexpr int longest_rise = Updraft::least_rise(Updraft::rise_at(FireGrid::most_visible_rows)) + rise_range;
static_assert(longest_rise <= FireGrid::floor_rows);

}  // namespace

FlameSheet::FlameSheet(const FireGrid& grid, const Updraft& air, Chance chance, int period)
    : size_(grid.size()),
      eddies_{RisingNoise({.spacing = 44, .interval = 29, .pace = 70}, grid, air, chance[0], period),
              RisingNoise({.spacing = 18, .interval = 9}, grid, air, chance[1], period),
              RisingNoise({.spacing = 8, .interval = 5, .pace = 85}, grid, air, chance[2], period)},
      cooling_({.spacing = 6, .interval = 10}, grid, air, chance[3], period),
      lulls_{RisingNoise({.spacing = 13, .interval = 20}, grid, air, chance[4], period),
             RisingNoise({.spacing = 4, .interval = 12}, grid, air, chance[5], period)},
      heat_(size_, cold_air),
      flow_({size_.width, 3}, 0),
      scratch_({size_.width + widest_vector, 2}, 0),
      bottom_(size_.height) {}

void FlameSheet::advance(int step, const Updraft& air, const Fuel& fuel) {
    for (RisingNoise& noise : eddies_) noise.seek(step);
    for (RisingNoise& noise : lulls_) noise.seek(step);
    cooling_.seek(step);

    const int lowest = std::exchange(bottom_, size_.height);
    const int highest = std::exchange(top_, -1) + longest_rise;
    // From the top down, each row reads only rows that have not moved yet, so one buffer is enough.
    for (int y = size_.height - 1; y >= 0; --y) {
        bool warm = false;
        if (y < FireGrid::floor_rows)
            std::ranges::fill(heat_.span(y), std::int16_t{cold_air});
        else if (y >= lowest && y <= highest)
            warm = carry_row(y, air[y]);
        const std::int16_t* burning = fuel.row(y);
        if (burning != nullptr) feed_row(y, air[y], burning);
        if (warm || burning != nullptr) {
            top_ = std::max(top_, y);
            bottom_ = y;
        }
    }
}

bool FlameSheet::carry_row(int y, const AirRow& air) {
    // Cold air sinks a little, to make way for the hot.
    constexpr int sinking = cell_speed / 7;
    const RisingNoise::Curl coarse = eddies_[0].curl(air, 14 * air.turbulence);
    const RisingNoise::Curl medium = eddies_[1].curl(air, 16 * air.turbulence);
    const RisingNoise::Curl fine = eddies_[2].curl(air, 12 * air.turbulence);
    mix_rows({coarse.across, medium.across, fine.across}, air.drift, flow_.span(0));
    mix_rows({coarse.up, medium.up, fine.up}, air.rise - sinking, flow_.span(1));
    mix_rows({cooling_.values(air, 2 * air.cooling)}, air.cooling, flow_.span(2));
    const RowFlow flow = {.across = flow_[0],
                          .up = flow_[1],
                          .cooling = flow_[2],
                          .least_cooling = air.cooling / 2,
                          .least_rise = Updraft::least_rise(air.rise)};
    return carry_heat(flow, heat_.span(y), scratch_);
}

// Fuel that burned evenly would give a wall of flame. The lulls between its flares are what part the tongues.
void FlameSheet::feed_row(int y, const AirRow& air, const std::int16_t* fuel) {
    constexpr int mean_lull = full_heat * 5 / 12;
    mix_rows({lulls_[0].values(air, full_heat), lulls_[1].values(air, full_heat * 7 / 12)}, mean_lull, flow_.span(0));
    feed_heat(fuel, flow_[0], heat_.span(y));
}

}  // namespace emberfin
