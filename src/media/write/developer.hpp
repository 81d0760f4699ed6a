#pragma once

#include "compositor.hpp"
#include "picture.hpp"

namespace emberfin {

/// Turns the frames of one recording into pictures. A frame with only a layer stays 8-bit wherever that is exact.
class Developer {
public:
    /// With `transparent`, each frame's background colour becomes alpha.
    Developer(Size size, View view, bool transparent);

    /// Valid until the next call.
    const Picture& develop(const Frame& frame);

    /// Makes the next picture count as changed all over, for a reader that has not seen the earlier ones.
    void forget();

private:
    bool copy_layer();
    void composite();

    View view_;
    Frame frame_;
    Picture picture_;
    Compositor compositor_;
    /// What the compositor draws into when the picture has alpha.
    std::vector<Pixel> premultiplied_;
    /// The part of the picture that the last layer covered, and the colour round it.
    Rect covered_;
    Color background_;
};

/// The faintest colour that looks like `color` when it lies over `background`.
Color color_to_alpha(Color color, Color background);

}  // namespace emberfin
