#include "pacer.hpp"

#include <algorithm>

namespace emberfin {
namespace {

constexpr std::chrono::milliseconds stall(250);

/// Six sixths must make a whole step, whatever their rounding.
constexpr double tolerance = 1e-9;

}  // namespace

void Pacer::restart(Clock::time_point now) {
    due_ = now;
    restarted_ = true;
}

void Pacer::set_rates(double steps_per_second, double frames_per_second) {
    interval_ = std::chrono::round<Clock::duration>(std::chrono::duration<double>(1 / frames_per_second));
    steps_per_frame_ = steps_per_second / frames_per_second;
}

std::int64_t Pacer::advance(Clock::time_point now) {
    if (restarted_ || now - due_ > stall) due_ = now;
    const std::int64_t intervals = 1 + (now - due_) / interval_;
    due_ += intervals * interval_;
    if (!restarted_) fraction_ += static_cast<double>(intervals) * steps_per_frame_;
    restarted_ = false;

    const auto steps = static_cast<std::int64_t>(fraction_ + tolerance);
    fraction_ -= static_cast<double>(steps);
    return steps;
}

float Pacer::fraction() const {
    return std::clamp(static_cast<float>(fraction_), 0.0F, 0.9999999F);
}

}  // namespace emberfin
