#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace emberfin {

/// The options about time that windows and files share. What the user left out is empty.
struct Timing {
    static constexpr double least_speed = 0.001;
    static constexpr double most_speed = 1000;

    std::optional<std::int64_t> start = {};
    double speed = 1;
    std::optional<double> fps = {};
    std::optional<std::int64_t> frames = {};
    std::optional<double> duration = {};
    bool lockstep = false;
};

/// What a finished run reports for `--stats`.
struct RunStats {
    std::string backend = {};
    std::string renderer = {};
    std::int64_t frames = 0;
    /// Taken after the first frame, so without `--start` and the warm-up.
    std::int64_t steps = 0;
    double seconds = 0;
};

}  // namespace emberfin
