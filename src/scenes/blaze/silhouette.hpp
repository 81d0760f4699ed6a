#pragma once

#include <emberfin/image.hpp>

namespace emberfin {

/// The figure in a picture without its ground, as large as fits in `room`. Alpha is how much of each pixel it covers,
/// and the grey is white but for details inside it. The ground is what is transparent or, in an opaque picture, the
/// colour of the border. Throws an InputError if that is all there is.
Image silhouette(const Image& picture, Size room);

}  // namespace emberfin
