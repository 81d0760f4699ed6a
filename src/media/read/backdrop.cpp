#include "backdrop.hpp"

#include <array>
#include <functional>

namespace emberfin {
namespace {

/// Pixels of a border that differ by more than this are a gradient or scenery.
constexpr int flatness = 12;
/// The strongest ripple that is taken for noise: about that of a JPEG at quality 50.
constexpr int worst_noise = 48;

std::vector<Color> border_of(const Raster& raster) {
    const auto [width, height] = raster.size;
    std::vector<Color> border;
    for (int x = 0; x < width; ++x) border.insert(border.end(), {raster.at(x, 0), raster.at(x, height - 1)});
    for (int y = 0; y < height; ++y) border.insert(border.end(), {raster.at(0, y), raster.at(width - 1, y)});
    return border;
}

std::vector<Color> those_like(Color color, std::span<const Color> colors) {
    std::vector<Color> alike;
    std::copy_if(colors.begin(), colors.end(), std::back_inserter(alike),
                 [&](Color other) { return color_distance(color, other) <= flatness; });
    return alike;
}

Color median(const std::vector<Color>& colors) {
    const auto of = [&](int (Color::*channel)() const) { return percentile(colors, 50, std::mem_fn(channel)); };
    return rgb(of(&Color::red), of(&Color::green), of(&Color::blue));
}

/// Close to a corner of the colour cube other than black and white.
bool is_key_color(Color color) {
    const auto extreme = [](int channel) { return channel < 128 ? 0 : 255; };
    const Color pure = rgb(extreme(color.red()), extreme(color.green()), extreme(color.blue()));
    return pure != black && pure != rgb(0xFFFFFF) && color_distance(color, pure) <= 2 * flatness;
}

/// JPEG leaves the far background flat and ripples it near the subject. A ripple is a pixel that is slightly off the
/// background, between two that are closer to it; drawings and their smoothed edges have almost none.
int ripple_height(const Raster& raster, Color background) {
    std::vector<std::uint8_t> ripples;
    std::vector<int> off(raster.size.width);
    for (int y = 0; y < raster.size.height; ++y) {
        const Color* row = &raster.pixels[raster.index(0, y)];
        std::transform(row, row + off.size(), off.begin(),
                       [=](Color color) { return color_distance(color, background); });
        for (std::size_t x = 1; x + 1 < off.size(); ++x) {
            if (off[x] == 0 || off[x] > worst_noise) continue;
            const auto [lower, higher] = std::minmax(off[x - 1], off[x + 1]);
            if (higher < off[x] && 2 * lower <= off[x]) ripples.push_back(static_cast<std::uint8_t>(off[x]));
        }
    }
    if (ripples.size() < static_cast<std::size_t>(raster.size.width + raster.size.height) / 4 + 8) return 0;
    return percentile(ripples, 75, std::identity());
}

}  // namespace

std::optional<Backdrop> find_backdrop(const Raster& raster) {
    const int right = raster.size.width - 1;
    const int bottom = raster.size.height - 1;
    const std::array corners = {raster.at(0, 0), raster.at(right, 0), raster.at(0, bottom), raster.at(right, bottom)};
    const std::vector<Color> border = border_of(raster);
    std::vector<Color> flat;
    for (const Color corner : corners)
        if (auto alike = those_like(median(those_like(corner, border)), border); alike.size() > flat.size())
            flat = std::move(alike);
    if (flat.empty()) return std::nullopt;

    const Color color = median(flat);
    const bool has_corners = those_like(color, corners).size() >= 3;
    const bool has_border = 2 * flat.size() > border.size();
    // A clear sky may have half the border of a photograph, but nothing is pure magenta by chance.
    const bool is_key = is_key_color(color);
    if (is_key ? !has_corners && !has_border : !has_corners || !has_border) return std::nullopt;

    const int spread = percentile(flat, 80, [&](Color other) { return color_distance(color, other); });
    const int noise = std::max(2 * spread, ripple_height(raster, color));
    if (noise == 0) return Backdrop{color, 0, is_key};
    // A subject is far from a key colour, but may well have parts that are nearly white or black.
    return Backdrop{color, is_key ? std::min(2 * noise + 16, worst_noise) : noise + 3, is_key};
}

}  // namespace emberfin
