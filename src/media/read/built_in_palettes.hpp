#pragma once

#include <emberfin/color.hpp>

#include <string_view>
#include <vector>

namespace emberfin {

/// The colours of that built-in palette, cold to hot and evenly spaced. Empty if there is none of that name.
std::vector<Color> built_in_palette(std::string_view name);

}  // namespace emberfin
