#include "color_key.hpp"

#include <algorithm>

namespace emberfin {

void apply_color_key(std::vector<Color>& pixels, ColorKey key) {
    if (key.mode == ColorKey::Mode::none) return;
    if (key.mode == ColorKey::Mode::automatic) {
        if (std::any_of(pixels.begin(), pixels.end(), [](Color color) { return color.alpha() != 255; })) return;
        key.color = pixels.front();
    }
    std::replace(pixels.begin(), pixels.end(), key.color, clear);
}

}  // namespace emberfin
