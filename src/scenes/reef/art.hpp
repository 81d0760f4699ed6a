#pragma once

#include <emberfin/image.hpp>

#include <string>

namespace emberfin::reef {

/// Decodes assets/reef/NAME.png.
Image load_art(const std::string& name);

/// What the water between the eye and a thing does to its colours.
struct Haze {
    Color color = black;
    /// From 0, which changes nothing, to 1, which leaves a silhouette.
    double amount = 0;
};

Image hazed(const Image& image, Haze haze);

/// Halved until no side is longer than `side`.
Image reduced(Image image, int side);

}  // namespace emberfin::reef
