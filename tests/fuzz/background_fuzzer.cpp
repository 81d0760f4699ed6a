#include "fuzz.hpp"

#include "read/color_key.hpp"

using namespace emberfin;
using namespace emberfin::test;

/// The input is a width, a margin, the margin's colour, and then the pixels inside it.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    ByteReader in(ByteSpan(data, std::min<std::size_t>(size, 2000)));
    const int width = in.u8() % 32 + 1;
    const int margin = in.u8() % 4;
    const Color background = rgb(in.number(3));
    const int height = std::max(static_cast<int>(in.rest().size()) / 3 / width, 1);
    Raster raster({width + 2 * margin, height + 2 * margin}, background);
    for (int y = 0; y < height; ++y)
        for (Color& color : raster.row(margin + y).subspan(margin, width)) color = rgb(in.number(3));

    const std::vector<Color> before = raster.pixels;
    clear_background(raster);
    require(std::equal(before.begin(), before.end(), raster.pixels.begin(),
                       [](Color old, Color now) { return now == old || now.alpha() < 255; }));
    require(std::any_of(raster.pixels.begin(), raster.pixels.end(), [](Color color) { return color.alpha() > 0; }));
    return 0;
} catch (const BadContent&) {
    return 0;
}
