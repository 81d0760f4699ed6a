#pragma once

#include "stage.hpp"

namespace emberfin::reef {

/// Strings of bubbles that rise from the bottom. A bubble's place follows from when it was let go, so none is stored.
class Bubbles {
public:
    Bubbles(const Stage& stage, int loop_steps, Random& random);

    void draw(Frame& frame, double time) const;

    /// The most that one frame gets.
    [[nodiscard]] std::size_t sprite_count() const { return vents_.size() * in_flight_; }

private:
    struct Vent {
        double x = 0;
        int salt = 0;
    };

    Stage stage_;
    Image picture_;
    Rhythm release_;
    /// Releases before they repeat, and how many of the latest may still be in view.
    std::int64_t cycle_;
    int in_flight_ = 0;
    std::vector<Vent> vents_;
};

}  // namespace emberfin::reef
