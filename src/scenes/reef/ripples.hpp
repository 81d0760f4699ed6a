#pragma once

#include <emberfin/random.hpp>

#include <array>
#include <vector>

namespace emberfin::reef {

/// The net of bright lines into which waves focus sunlight, at three moments of a cycle. It tiles the plane.
class Ripples {
public:
    /// From 0 to 1, for each moment.
    using Light = std::array<float, 3>;

    explicit Ripples(Random& random);

    /// A mesh of the net is about 1 wide.
    [[nodiscard]] Light at(double x, double y) const;

private:
    std::vector<Light> tile_;
};

}  // namespace emberfin::reef
