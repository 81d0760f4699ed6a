#include "palette_source.hpp"
#include "raster.hpp"

#include <algorithm>
#include <stdexcept>

namespace emberfin {
namespace {

constexpr std::size_t full_count = std::tuple_size_v<Palette>;

/// Editors fill a short palette up to 256 entries with one colour. A real table may end in a run as well: the standard
/// VGA one has eight blacks, and a fire's ramp reaches white early and stays there.
std::vector<Color> without_padding(std::vector<Color> colors) {
    if (colors.size() != full_count) return colors;
    const Color last = colors.back();
    const auto before = std::find_if(colors.rbegin(), colors.rend(), [&](Color color) { return color != last; });
    const auto run = before - colors.rbegin();
    const bool ends_a_ramp = before == colors.rend() || color_distance(*before, last) <= 20;
    if (run <= (ends_a_ramp ? 192 : 8)) return colors;
    colors.erase(before.base(), colors.end());
    if (colors.empty() || (ends_a_ramp && last != black)) colors.push_back(last);
    return colors;
}

void order_dark_to_bright(std::vector<Color>& colors) {
    const auto rank = [](Color color) {
        return std::pair(299 * color.red() + 587 * color.green() + 114 * color.blue(), color.argb);
    };
    std::sort(colors.begin(), colors.end(), [&](Color a, Color b) { return rank(a) < rank(b); });
    colors.erase(std::unique(colors.begin(), colors.end()), colors.end());
}

/// The first colour at index 0 and the last from `hottest` on, with equal bands or a gradient between them.
Palette spread(const std::vector<Color>& colors, int hottest, bool blend) {
    const int count = static_cast<int>(colors.size());
    Palette palette;
    palette.fill(colors.back());
    for (int index = 0; index < hottest; ++index) {
        const int position = index * (count - 1);
        const int below = position / hottest;
        palette[index] = blend ? mix(colors[below], colors[below + 1], position % hottest, hottest)
                               : colors[index * count / (hottest + 1)];
    }
    return palette;
}

}  // namespace

Palette lay_out_palette(const PaletteSource& source, PaletteLayout layout) {
    if (source.colors.empty() || layout.hottest < 1 || layout.hottest > 255)
        throw std::invalid_argument("a palette needs a colour, and a hottest index from 1 to 255");
    if (source.built_in) return spread(source.colors, layout.hottest, true);
    std::vector<Color> colors = without_padding(source.colors);
    if (colors.size() == full_count) return spread(colors, 255, false);
    if (!layout.keep_order) order_dark_to_bright(colors);
    // One colour would fill the screen, so it tints a flame that goes from black to white.
    if (colors.size() == 1) return spread({black, colors[0], rgb(0xFFFFFF)}, layout.hottest, true);
    return spread(colors, layout.hottest, layout.blend);
}

}  // namespace emberfin
