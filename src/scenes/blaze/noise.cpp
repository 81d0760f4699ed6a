#include "noise.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace emberfin {
namespace {

constexpr std::int64_t one_row = std::int64_t{1} << 32;
/// Knots are from minus to plus this.
constexpr int knot_range = 16384;
/// More rows of knots than are ever on the grid at once.
constexpr int many_rows = 1024;

/// The weights of a cubic B-spline's four knots, in 4096ths, at `t` 4096ths of the way between the middle two.
std::array<int, 4> spline_weights(int t) {
    const int square = t * t >> 12;
    const int cube = square * t >> 12;
    return {(4096 - 3 * t + 3 * square - cube) / 6, (4 * 4096 - 6 * square + 3 * cube) / 6,
            (4096 + 3 * t + 3 * square - 3 * cube) / 6, cube / 6};
}

/// Their derivatives.
std::array<int, 4> slope_weights(int t) {
    const int square = t * t >> 12;
    return {(2 * t - 4096 - square) / 2, (3 * square - 4 * t) / 2, (4096 + 2 * t - 3 * square) / 2, square / 2};
}

int whole_rows(std::int64_t place) {
    return static_cast<int>(place >> 32);
}

/// In 4096ths.
int part_of_row(std::int64_t place) {
    return static_cast<int>(place >> 20 & 4095);
}

}  // namespace

RisingNoise::RisingNoise(Grain grain, const FireGrid& grid, const Updraft& air, Chance chance, int period)
    : grain_(grain),
      width_(grid.width()),
      greatest_age_(air.greatest_age()),
      chance_(chance),
      rows_in_period_(static_cast<int>((std::int64_t{period} + grain.interval / 2) / grain.interval)),
      per_step_(one_row * rows_in_period_ / period),
      per_age_(per_step_ * 100 / grain.pace) {
    // A loop too short for two rows would have the same noise at every height. Noise that stands still looks better.
    if (rows_in_period_ < 2) {
        rows_in_period_ = many_rows;
        per_step_ = 0;
        per_age_ = one_row * 100 / (grain.pace * grain.interval);
    }
    const int held = static_cast<int>(std::bit_ceil(whole_rows(place_at(0) - place_at(greatest_age_)) + 5U));
    held_.assign(held, -1);
    values_ = CellRows({2 * width_, held}, 0);
    slopes_ = CellRows({2 * width_, held}, 0);
}

void RisingNoise::seek(int step) {
    now_ = many_rows * one_row + step * per_step_;
    for (int row = whole_rows(place_at(greatest_age_)); row < whole_rows(now_) + 4; ++row) make_row(row);
}

SplineRows RisingNoise::values(const AirRow& air, int amplitude) const {
    const std::int64_t place = place_at(air.age);
    return weigh(values_, place, air.shift, spline_weights(part_of_row(place)), amplitude);
}

RisingNoise::Curl RisingNoise::curl(const AirRow& air, int speed) const {
    const std::int64_t place = place_at(air.age);
    // The faster the air, the further apart the rows of knots, and the gentler the slope from one to the next.
    const int speed_across = static_cast<int>(per_age_ * grain_.spacing * speed >> 21) / air.rise;
    static_assert(one_row >> 21 == cell_speed);
    return {weigh(values_, place, air.shift, slope_weights(part_of_row(place)), speed_across),
            weigh(slopes_, place, air.shift, spline_weights(part_of_row(place)), speed)};
}

std::int64_t RisingNoise::place_at(int age) const {
    return now_ - (age * per_age_ >> 8);
}

SplineRows RisingNoise::weigh(const CellRows& rows, std::int64_t place, int shift, const Weights& weights,
                              int amplitude) const {
    const int last_slot = static_cast<int>(held_.size()) - 1;
    SplineRows spline;
    for (int i = 0; i < 4; ++i)
        spline[i] = {rows[(whole_rows(place) + i) & last_slot] + width_ - shift,
                     static_cast<std::int16_t>(weights[i] * amplitude >> 11)};
    return spline;
}

void RisingNoise::make_row(int row) {
    const int slot = row % static_cast<int>(held_.size());
    if (std::exchange(held_[slot], row) == row) return;

    const Chance chance = chance_[row % rows_in_period_];
    const int knot_count = std::max(2, width_ / grain_.spacing);
    const auto knot = [&](int index) { return chance[index % knot_count].random().below(2 * knot_range) - knot_range; };
    // Each row starts somewhere else, or the knots would line up in columns.
    const int start = chance.random().below(4096);
    std::int16_t* values = values_[slot];
    std::int16_t* slopes = slopes_[slot];
    std::array<int, 4> knots = {knot(0), knot(1), knot(2), knot(3)};
    const auto mixed = [&](const Weights& weights) {
        return static_cast<std::int16_t>(std::inner_product(knots.begin(), knots.end(), weights.begin(), 0) >> 12);
    };
    const int per_cell = (knot_count << 18) / width_;
    for (int x = 0, first = 0; x < width_; ++x) {
        const int place = start + (x * per_cell >> 6);
        if (place >> 12 > first) knots = {knots[1], knots[2], knots[3], knot(++first + 3)};
        values[x] = values[x + width_] = mixed(spline_weights(place & 4095));
        slopes[x] = slopes[x + width_] = mixed(slope_weights(place & 4095));
    }
}

}  // namespace emberfin
