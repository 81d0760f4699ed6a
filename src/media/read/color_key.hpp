#pragma once

#include <emberfin/pictures.hpp>

#include <string>
#include <vector>

namespace emberfin {

/// Makes the pixels that `key` selects clear. `name` stands for the picture in a warning.
void apply_color_key(std::vector<Color>& pixels, ColorKey key);

}  // namespace emberfin
