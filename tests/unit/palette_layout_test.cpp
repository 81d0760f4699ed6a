#include "read/palette_source.hpp"

#include <emberfin/random.hpp>

#include "support/check.hpp"

#include <zlib.h>

#include <algorithm>

using namespace emberfin;

namespace {

using Colors = std::vector<Color>;

constexpr PaletteLayout for_flame = {.hottest = 142};

Colors greys(int count, int step) {
    Colors colors;
    colors.reserve(count);
    for (int i = 0; i < count; ++i) colors.push_back(rgb(20 + i * step, 20 + i * step, 20 + i * step));
    return colors;
}

Colors shuffled(Colors colors) {
    Random random(7);
    for (int i = static_cast<int>(colors.size()); i > 1; --i) std::swap(colors[i - 1], colors[random.below(i)]);
    return colors;
}

Colors laid_out(const Colors& colors, PaletteLayout layout = for_flame) {
    const Palette palette = lay_out_palette({.colors = colors}, layout);
    return {palette.begin(), palette.end()};
}

/// One colour for each band.
Colors bands_of(Colors colors) {
    colors.erase(std::unique(colors.begin(), colors.end()), colors.end());
    return colors;
}

Colors padded(Colors colors, Color padding) {
    colors.resize(256, padding);
    return colors;
}

}  // namespace

TEST_CASE("classic is the original's palette, also after it is printed and read back") {
    const PaletteSource classic = read_palette("classic");
    const Palette palette = lay_out_palette(classic, for_flame);
    std::vector<Bytef> bytes;
    for (const Color color : palette)
        for (const int channel : {color.red(), color.green(), color.blue()})
            bytes.push_back(static_cast<Bytef>(channel));
    CHECK(crc32_z(0, bytes.data(), bytes.size()) == 0x25357AE2);
    CHECK(lay_out_palette({.colors = classic.colors}, {.hottest = 142, .keep_order = true}) == palette);
}

TEST_CASE("each built-in palette is a gradient that brightens from black") {
    const auto brightness = [](Color color) { return 3 * color.red() + 6 * color.green() + color.blue(); };
    for (const std::string& name : built_in_palette_names()) {
        CAPTURE(name);
        const PaletteSource source = read_palette(name);
        CHECK(std::is_sorted(source.colors.begin(), source.colors.end(),
                             [&](Color a, Color b) { return brightness(a) < brightness(b); }));
        const Palette palette = lay_out_palette(source, for_flame);
        CHECK(palette[0] == black);
        CHECK(bands_of({palette.begin(), palette.end()}).size() > 130);
    }
}

TEST_CASE("a short list becomes equal bands of exactly its colours, dark to bright") {
    for (const int count : {2, 3, 16, 32, 100}) {
        CAPTURE(count);
        const Colors colors = greys(count, 2);
        const Colors palette = laid_out(shuffled(colors));
        CHECK(bands_of(palette) == colors);
        for (const Color color : colors)
            CHECK(std::abs(std::count(palette.begin(), palette.begin() + 143, color) - 143 / count) <= 1);
    }
}

TEST_CASE("a long list is thinned between its darkest and its brightest") {
    Colors colors = greys(200, 1);
    for (const Color grey : greys(200, 1)) colors.push_back(rgb(grey.red() + 1, grey.green(), grey.blue()));
    const Colors palette = laid_out(shuffled(colors));
    CHECK(palette[0] == colors.front());
    CHECK(palette[142] == colors.back());
    CHECK(bands_of(palette).size() == 143);
}

TEST_CASE("256 real entries keep their indices") {
    const Palette classic = lay_out_palette(read_palette("classic"), {.hottest = 100});
    Colors varied = greys(128, 1);
    for (const Color grey : greys(128, 1)) varied.push_back(rgb(255, grey.green(), 0));
    const Colors like_vga = padded({varied.begin(), varied.end() - 8}, black);
    for (const Colors& table : {shuffled(varied), like_vga, Colors(classic.begin(), classic.end())}) {
        CHECK(laid_out(table) == table);
        CHECK(laid_out(table, {.hottest = 142, .blend = true}) == table);
    }
}

TEST_CASE("padding is no part of a palette") {
    for (const int count : {16, 64, 200})
        for (const Color padding : {black, rgb(0xFF00FF)}) {
            const Colors colors = greys(count, 1);
            CHECK(laid_out(padded(colors, padding)) == laid_out(colors));
        }
    const Colors to_white = greys(16, 16);
    CHECK(bands_of(laid_out(padded(to_white, to_white.back()))) == to_white);
}

TEST_CASE("the file's order and blending are options") {
    const Colors colors = {rgb(0xC80000), black, rgb(0x0000C8)};
    CHECK(bands_of(laid_out(colors, {.keep_order = true})) == colors);
    const Colors blended = laid_out(colors, {.hottest = 100, .blend = true});
    CHECK(blended[0] == black);
    CHECK(blended[25] == rgb(0x000064));
    CHECK(blended[75] == rgb(0x640064));
    CHECK(blended[255] == rgb(0xC80000));
}

TEST_CASE("a single colour tints a flame from black to white") {
    const Colors palette = laid_out({rgb(0x00C800)});
    CHECK(palette[0] == black);
    CHECK(palette[71] == rgb(0x00C800));
    CHECK(palette[142] == rgb(0xFFFFFF));
}
