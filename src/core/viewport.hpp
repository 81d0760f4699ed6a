#pragma once

#include <emberfin/frame.hpp>

namespace emberfin {

enum class Scaling { fit, integer, stretch };

/// How a canvas is shown on a target of another size.
struct View {
    Scaling scaling = Scaling::fit;
    Filter filter = Filter::nearest;
};

/// The part of the target that shows the canvas: centred, and never empty. Black bars fill the rest.
Rect viewport_for(Size canvas, Size target, Scaling scaling);

}  // namespace emberfin
