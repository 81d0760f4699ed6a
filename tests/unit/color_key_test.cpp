#include <emberfin/pictures.hpp>
#include <emberfin/random.hpp>

#include "read/byte_reader.hpp"
#include "read/raster.hpp"
#include "support/check.hpp"
#include "support/picture_files.hpp"

#include <cmath>

using namespace emberfin;
using namespace emberfin::test;

namespace {

constexpr Size canvas = {64, 48};
constexpr Color white = rgb(0xFFFFFF);
constexpr Color orange = rgb(0xF08020);
constexpr Color green = rgb(0x00FF00);
constexpr Color magenta = rgb(0xFF00FF);

/// Pixels from the edge of a round fish, positive inside it.
double inside(int x, int y) {
    return 18 - std::hypot(x - 31.3, y - 23.6);
}

bool in_eye(int x, int y) {
    return std::abs(x - 35) <= 3 && std::abs(y - 20) <= 3;
}

/// Its edge fades over `blur` pixels, or is hard if that is 0.
Image fish_on(Color background, Color eye = white, double blur = 0) {
    return make_image(canvas, [&](int x, int y) {
        const double cover = blur == 0 ? inside(x, y) > 0 : std::clamp(inside(x, y) / blur + 0.5, 0.0, 1.0);
        return in_eye(x, y) ? eye : mix(background, orange, static_cast<int>(cover * 100), 100);
    });
}

Image keyed(const std::string& file, ColorKey key = {.mode = ColorKey::Mode::automatic}, const Warn& warn = {}) {
    return decode_picture(as_byte_span(file), "fish.png", key, warn);
}

bool same(const Image& a, const Image& b) {
    return std::equal(a.pixels().begin(), a.pixels().end(), b.pixels().begin(), b.pixels().end());
}

bool stays_whole(const Image& image) {
    return same(keyed(png_file(image)), image);
}

/// Checks that the fish is solid, that the rest is clear, and that its edge shows nothing of `background`.
void check_cut_out(const Image& image, Color background, double edge) {
    int holes = 0;
    int leftovers = 0;
    int rim = 0;
    for (int y = 0; y < canvas.height; ++y)
        for (int x = 0; x < canvas.width; ++x) {
            const Color color = image.at(x, y);
            holes += inside(x, y) > edge && color.alpha() != 255;
            leftovers += inside(x, y) < -edge && color.alpha() > 32;
            rim += inside(x, y) < edge && color.alpha() > 64 &&
                   color_distance(color, background) < color_distance(orange, background) * 2 / 3;
        }
    CHECK(holes == 0);
    CHECK(leftovers == 0);
    CHECK(rim == 0);
}

}  // namespace

TEST_CASE("a key colour goes everywhere, and nothing else changes") {
    for (const Color key : {green, magenta, rgb(0xFF0000), rgb(0x00FFFF), rgb(0xFE01FD), rgb(0x00FC00)}) {
        CAPTURE(key);
        CHECK(same(keyed(png_file(fish_on(key, key))), fish_on(clear, clear)));
        const Color nearly = {key.argb ^ 1};
        CHECK(keyed(png_file(fish_on(key, nearly))).at(35, 20) == nearly);
    }
}

TEST_CASE("a natural background goes only where it reaches the border") {
    for (const Color background : {white, black, rgb(0x3070A0)}) {
        CAPTURE(background);
        CHECK(same(keyed(png_file(fish_on(background, background))), fish_on(clear, background)));
    }
}

TEST_CASE("a drawn outline is no rim, however like the background it is") {
    const auto outlined = [](Color background) {
        return make_image(canvas, [=](int x, int y) {
            return inside(x, y) > 1 ? orange : inside(x, y) > 0 ? rgb(0x301808) : background;
        });
    };
    CHECK(same(keyed(png_file(outlined(black))), outlined(clear)));
}

TEST_CASE("smoothed edges keep no rim") {
    for (const Color background : {white, black, green, magenta})
        for (const double blur : {1.0, 4.0}) {
            CAPTURE(background);
            CAPTURE(blur);
            check_cut_out(keyed(png_file(fish_on(background, white, blur))), background, blur);
        }
}

TEST_CASE("JPEG's noise keeps no rim, and takes no white from inside") {
    for (const Color background : {white, green, magenta})
        for (const int quality : {70, 92}) {
            CAPTURE(background);
            CAPTURE(quality);
            check_cut_out(keyed(jpeg_file(fish_on(background), quality)), background, 4);
        }
}

TEST_CASE("a grainy background goes") {
    Random random(3);
    const Image fish = fish_on(white);
    const Image grainy = make_image(canvas, [&](int x, int y) {
        const Color color = fish.at(x, y);
        return rgb(color.red() - random.below(12), color.green() - random.below(12), color.blue() - random.below(12));
    });
    check_cut_out(keyed(png_file(grainy)), white, 1);
}

TEST_CASE("a fish may touch the border and fill a corner") {
    for (const Color background : {white, magenta}) {
        const Rect area = {20, 12, 44, 36};
        const auto with_corner = [&](Color behind) {
            const Image fish = cropped(fish_on(behind), area);
            return make_image(area.size(), [&](int x, int y) { return x + y < 8 ? orange : fish.at(x, y); });
        };
        CHECK(same(keyed(png_file(with_corner(background))), with_corner(clear)));
    }
}

TEST_CASE("a picture without a flat background stays whole") {
    Random random(5);
    const auto scenery = [&](int, int) { return rgb(random.below(1 << 24)); };
    CHECK(stays_whole(make_image(canvas, scenery)));
    CHECK(stays_whole(make_image(canvas, [&](int x, int y) { return y < 30 ? rgb(0x80B0F0) : scenery(x, y); })));
    CHECK(stays_whole(make_image(canvas, [](int, int y) { return rgb(16, 48 + y, 96 + y); })));
    CHECK(stays_whole(make_image(canvas, [](int x, int) { return x < canvas.width / 2 ? green : magenta; })));
    CHECK(stays_whole(make_image(canvas, [](int, int) { return green; })));
    CHECK(stays_whole(make_image(canvas, [&](int, int) { return rgb(200, 100, 50 + random.below(9)); })));
    const auto specks = [](int x, int y) {
        return rgb(100, 100, 100 + (x % 24 == 9 && y % 24 == 9 ? (x + y / 2) / 8 : 0));
    };
    CHECK(stays_whole(make_image(canvas, specks)));
    CHECK(stays_whole(Image({1, 1}, {magenta})));
}

TEST_CASE("a picture with transparency of its own is not keyed as well") {
    CHECK(stays_whole(fish_on(green, rgba(0, 0, 0, 128))));
}

TEST_CASE("a named key takes exactly that colour, and warns if there is none") {
    const std::string file = png_file(fish_on(green));
    std::vector<std::string> warnings;
    const Warn warn = [&](const std::string& line) { warnings.push_back(line); };
    CHECK(same(keyed(file, {ColorKey::Mode::exact, white}, warn), fish_on(green, clear)));
    CHECK(same(keyed(file, {ColorKey::Mode::none}, warn), fish_on(green)));
    CHECK(warnings.empty());

    CHECK(same(keyed(file, {ColorKey::Mode::exact, magenta}, warn), fish_on(green)));
    REQUIRE(warnings.size() == 1);
    for (const char* word : {"fish.png", "FF00FF", "corner is 00FF00"}) CHECK(contains(warnings[0], word));
}
