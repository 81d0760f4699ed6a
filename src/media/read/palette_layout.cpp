#include "palette_source.hpp"

#include <algorithm>

namespace emberfin {

Palette lay_out_palette(const PaletteSource& source, PaletteLayout layout) {
    std::vector<Color> colors = source.colors;
    const auto brightness = [](Color color) { return 299 * color.red() + 587 * color.green() + 114 * color.blue(); };
    if (!source.built_in && !layout.keep_order)
        std::stable_sort(colors.begin(), colors.end(), [&](Color a, Color b) { return brightness(a) < brightness(b); });
    const int last = static_cast<int>(colors.size()) - 1;
    Palette palette;
    palette.fill(colors.back());
    for (int index = 0; index < layout.hottest && last > 0; ++index) {
        const int below = index * last / layout.hottest;
        const int part = source.built_in || layout.blend ? index * last % layout.hottest : 0;
        palette[index] = mix(colors[below], colors[below + 1], part, layout.hottest);
    }
    return palette;
}

}  // namespace emberfin
