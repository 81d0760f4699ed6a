#include "art.hpp"

#include "assets.hpp"

namespace emberfin::reef {

Image load_art(const std::string& name) {
    return load_asset("reef/" + name + ".png");
}

Image hazed(const Image& image, Haze haze) {
    if (haze.amount == 0) return image;
    // In 256ths. Water takes red away first.
    const auto lost = static_cast<std::uint32_t>(haze.amount * 256);
    const auto red_lost = static_cast<std::uint32_t>(haze.amount * (1.3 - 0.3 * haze.amount) * 256);
    std::vector<Color> pixels(image.pixels().begin(), image.pixels().end());
    for (Color& pixel : pixels) {
        const auto channel = [&](std::uint32_t mask, std::uint32_t part) {
            return ((pixel.argb & mask) * (256 - part) + (haze.color.argb & mask) * part) >> 8 & mask;
        };
        pixel.argb =
            (pixel.argb & 0xFF000000) | channel(0xFF0000, red_lost) | channel(0xFF00, lost) | channel(0xFF, lost);
    }
    return {image.size(), std::move(pixels)};
}

Image reduced(Image image, int side) {
    while (std::max(image.width(), image.height()) > side) image = halved(image);
    return image;
}

}  // namespace emberfin::reef
