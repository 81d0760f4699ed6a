#include "route.hpp"

namespace emberfin::reef {
namespace {

/// A fish turns up to this part of the way back from the end of its range towards the middle.
constexpr double earliest_turn = 0.4;
/// A sprite cannot tilt, so steeper climbs would look like a lift.
constexpr double steepest_climb = 0.2;

/// A fish slows down to turn, and so takes this much longer than its full speed would.
constexpr double time_lost_in_turn = turn_time * (1 - 2 / pi);

/// The distance covered since the middle of a turn, at a speed of 1.
double distance_after(double time) {
    return time < turn_time / 2 ? turn_time / pi * (1 - cosine(time / turn_time / 2)) : time - time_lost_in_turn / 2;
}

}  // namespace

Route::Route(const Box& range, double speed, int loop_steps, Random& random)
    : speed_(speed),
      salt_(new_salt(random)),
      head_start_(between(random, 0, 2)),
      climb_start_(random.unit()),
      climb_(pi * std::max(range.bottom - range.top, 1.0) / (steepest_climb * speed), loop_steps),
      roam_(between(random, 13, 22) * second, loop_steps) {
    const Point room{(range.right - range.left) / 2, (range.bottom - range.top) / 2};
    const double time_for_a_point = (2 - earliest_turn) / speed;
    leg_time_ = std::max(room.x * time_for_a_point + time_lost_in_turn, turn_time);
    if (loop_steps > 0) {
        const int laps = std::max(static_cast<int>(loop_steps / (2 * leg_time_) + 0.8), 1);
        leg_time_ = loop_steps / (2.0 * laps);
        legs_ = leg_time_ < turn_time ? 0 : 2 * laps;
    }
    radius_ = {legs_ == 0 ? 0 : std::min((leg_time_ - time_lost_in_turn) / time_for_a_point, room.x),
               room.y * climb_.reach()};
    roam_radius_ = std::min(0.3 * radius_.y, 0.02 * speed / roam_.turns(1));
    centre_.x = between(random, range.left + radius_.x, range.right - radius_.x);
    centre_.y = between(random, range.top + radius_.y, range.bottom - radius_.y);
}

Pose Route::at(double time) const {
    // A plain wave would keep the fish longest at the top and the bottom.
    const double wave = sine(climb_.turns(time) + climb_start_);
    const double y = centre_.y + (radius_.y - roam_radius_) * wave * (0.6 + 0.4 * wave * wave) +
                     roam_radius_ * sine(roam_.turns(time) + 5 * climb_start_);
    if (legs_ == 0) return {{centre_.x, y}, std::floor(head_start_)};

    const double progress = time / leg_time_ + head_start_;
    const std::int64_t leg = round_down(progress);
    const double since = fraction_of(progress) * leg_time_;
    const double until = leg_time_ - since;
    const double length = leg_time_ - time_lost_in_turn;
    const double done = since < until ? distance_after(since) : length - distance_after(until);
    const double turn = std::max(0.5 - until / turn_time, 0.0) - std::max(0.5 - since / turn_time, 0.0);
    return {{blend(turning_point(leg), turning_point(leg + 1), done / length), y}, static_cast<double>(leg) + turn};
}

double Route::turning_point(std::int64_t leg) const {
    const double distance = radius_.x * (1 - earliest_turn * chance(wrapped(leg, legs_), salt_));
    return centre_.x + (leg % 2 == 0 ? -distance : distance);
}

}  // namespace emberfin::reef
