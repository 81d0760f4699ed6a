#pragma once

#include "raster.hpp"

namespace emberfin {

/// Clears every pixel of exactly that colour. Returns whether there was one.
bool clear_color(Raster& raster, Color key);

/// Clears the flat background of an opaque picture, if it has one, and takes it out of the subject's outline.
/// A subject with hard edges keeps every pixel as it is.
void clear_background(Raster& raster);

}  // namespace emberfin
