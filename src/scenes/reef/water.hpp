#pragma once

#include "stage.hpp"

#include <emberfin/scene.hpp>

namespace emberfin::reef {

/// The surface, shafts of light, far ridges and the sea bed. The 8-bit pixels are painted once: all that moves is the
/// palette.
class Water {
public:
    /// What distant things fade into, on the sea bed and above it.
    static constexpr Color haze = rgb(0x0F6CA4);
    static constexpr Color sunlit_haze = rgb(0x1A90CC);

    Water(const Setup& setup, const Stage& stage, Random& random);

    void draw(Frame& frame, double time) const;

private:
    [[nodiscard]] Palette palette_at(double time) const;

    Stage stage_;
    std::vector<std::uint8_t> pixels_;
    /// Dunes and distance, laid over the lit sand, which has no palette entries to spare for them.
    Image dunes_;
    Rhythm shafts_;
    Rhythm waves_;
    Rhythm caustics_;
};

}  // namespace emberfin::reef
