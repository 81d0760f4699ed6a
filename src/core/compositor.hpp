#pragma once

#include "pixel_view.hpp"
#include "viewport.hpp"

#include <memory>
#include <span>

namespace emberfin {

/// Draws frames on the CPU, and so defines their pixels: each target pixel samples the frame at its centre.
/// It remembers where it drew, and redraws only what may have changed.
class Compositor {
public:
    Compositor();
    Compositor(const Compositor&) = delete;
    Compositor& operator=(const Compositor&) = delete;
    ~Compositor();

    /// `target` must still hold what the last call drew, unless its size changed or `invalidate` came between.
    /// Returns the areas that were drawn, valid until the next call. A steady frame allocates nothing.
    std::span<const Rect> paint(const Frame& frame, View view, PixelView target);

    /// Makes the next `paint` draw everything.
    void invalidate();

private:
    class State;
    std::unique_ptr<State> state_;
};

/// One frame, from scratch, as a picture of that size.
Image compose(const Frame& frame, Size size, View view = {});

}  // namespace emberfin
