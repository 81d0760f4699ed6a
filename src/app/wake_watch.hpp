#pragma once

#include "backend.hpp"
#include "pacer.hpp"

#include <optional>

namespace emberfin {

/// Decides when a screensaver ends.
class WakeWatch {
public:
    void hear(const Event& event, Clock::time_point now);
    [[nodiscard]] bool is_woken(Clock::time_point now) const;

private:
    /// Not when the windows opened, since a scene may take long to build while their first events wait.
    std::optional<Clock::time_point> first_heard_;
    std::optional<PointF> resting_pointer_;
    std::optional<Clock::time_point> unfocused_since_;
    bool woken_ = false;
};

}  // namespace emberfin
