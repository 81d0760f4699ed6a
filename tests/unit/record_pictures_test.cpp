#include "support/check.hpp"
#include "support/scratch.hpp"
#include "write/census.hpp"
#include "write/developer.hpp"
#include "write/still.hpp"
#include "write/yuv.hpp"

#include <emberfin/pictures.hpp>
#include <emberfin/random.hpp>

#include <algorithm>

using namespace emberfin;
using namespace emberfin::test;

namespace {

Color any_color(Random& random) {
    return rgb(random.below(1 << 24));
}

Size any_size(Random& random, int most) {
    const int width = 1 + random.below(most);
    return {width, 1 + random.below(most)};
}

Rect any_part(Random& random, Size size) {
    const int x = random.below(size.width);
    const int y = random.below(size.height);
    return {x, y, 1 + random.below(size.width - x), 1 + random.below(size.height - y)};
}

Image image_of(const Picture& picture) {
    std::vector<std::uint32_t> room;
    return make_image(picture.size, [&](int x, int y) { return Color{picture.colors_at(x, y, 1, room)[0]}; });
}

Picture picture_of(const Image& image) {
    Picture picture = {.size = image.size(), .changed = {whole(image.size())}};
    for (const Color color : image.pixels()) picture.colors.push_back(color.argb);
    return picture;
}

bool same_pixels(const Image& a, const Image& b) {
    return a.size() == b.size() && std::equal(a.pixels().begin(), a.pixels().end(), b.pixels().begin());
}

int largest_difference(Color a, Color b) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())});
}

}  // namespace

TEST_CASE("an 8-bit picture equals the compositor's at any size, and says truly what changed") {
    Random random(1);
    for (int trial = 0; trial < 150; ++trial) {
        CAPTURE(trial);
        Frame frame = {.canvas = any_size(random, 14), .layer = IndexedLayer{}};
        const Size size = trial % 4 == 0 ? frame.canvas : any_size(random, 30);
        const View view = {static_cast<Scaling>(trial % 3)};
        Developer developer(size, view, false);
        YuvFrame patched(size, bt709, false);
        std::vector<std::uint8_t> pixels(frame.canvas.area());
        for (Color& color : frame.layer->palette) color = any_color(random);
        for (int step = 0; step < 3; ++step) {
            for (std::uint8_t& pixel : pixels) pixel = static_cast<std::uint8_t>(random.below(256));
            frame.layer->pixels = pixels.data();
            frame.layer->pitch = frame.canvas.width;
            frame.layer->area = any_part(random, frame.canvas);
            frame.background = trial % 2 == 0 ? frame.layer->palette[step / 2] : any_color(random);
            Picture picture = developer.develop(frame);
            CHECK(picture.palette.has_value());
            CHECK(same_pixels(image_of(picture), compose(frame, size, view)));

            const auto planes = patched.convert(picture);
            picture.changed = {whole(size)};
            YuvFrame fresh(size, bt709, false);
            CHECK(std::equal(planes.begin(), planes.end(), fresh.convert(picture).begin()));
        }
    }
}

TEST_CASE("colour to alpha looks unchanged over black, and leaves no rim round a nearly black background") {
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const Color color = any_color(random);
        const Color faint = color_to_alpha(color, black);
        CHECK(largest_difference(mix(black, rgb(faint.argb), faint.alpha(), 255), color) <= 1);
    }
    CHECK(color_to_alpha(rgb(40, 0, 0), black) == rgba(255, 0, 0, 40));
    CHECK(color_to_alpha(rgb(0x000008), rgb(0x000008)) == clear);
    CHECK(color_to_alpha(rgb(0x0A0000), rgb(0x000008)).alpha() == 10);
    CHECK(color_to_alpha(rgb(0xFFFFC0), rgb(0xFFFFFF)) == rgba(255, 255, 0, 63));
}

TEST_CASE("the bars of a transparent picture are clear") {
    const Image dot({1, 1}, {rgba(0, 255, 0, 128)});
    for (const Filter filter : {Filter::nearest, Filter::smooth}) {
        Developer developer({8, 4}, {Scaling::fit, filter}, true);
        CHECK(image_of(developer.develop({.canvas = {2, 2}})).at(0, 0) == clear);
        const Image drawn = image_of(developer.develop({.canvas = {2, 2}, .sprites = {{&dot, {0, 0, 2, 2}}}}));
        CHECK(drawn.at(0, 0) == clear);
        CHECK(drawn.at(4, 2) == dot.at(0, 0));
    }
}

TEST_CASE("a stable palette keeps 255 colours exactly") {
    Random random(3);
    const Image image = make_image({15, 17}, [&](int, int) { return any_color(random); });
    ColorCensus census;
    census.add(picture_of(image));
    Quantizer quantizer(census.counts());
    for (const Color color : image.pixels()) CHECK(quantizer.palette()[quantizer.entry_for(color.argb)] == color);
}

TEST_CASE("with more colours it keeps the background exactly, and the rest closely") {
    const Color water = rgb(0x103060);
    const Image image = make_image({128, 64}, [&](int x, int y) { return x < 64 ? rgb(4 * x, 2 * y, 0x60) : water; });
    ColorCensus census;
    census.add(picture_of(image));
    Quantizer quantizer(census.counts());
    const auto shown = [&](Color color) { return quantizer.palette()[quantizer.entry_for(color.argb)]; };
    int worst = 0;
    for (const Color color : image.pixels()) worst = std::max(worst, largest_difference(shown(color), color));
    CHECK(worst <= 12);
    CHECK(shown(water) == water);
    CHECK(quantizer.entry_for(0) != 0);
}

TEST_CASE("any colour gets the nearest entry of all") {
    Random random(5);
    ColorCounts counts;
    for (int i = 0; i < 600; ++i) counts[any_color(random).argb & 0xFFFF7FFF] = 1 + random.below(9);
    Quantizer quantizer(counts);
    const auto entries = std::span(quantizer.palette()).subspan(1);
    for (int trial = 0; trial < 1000; ++trial) {
        const Color color = any_color(random);
        const auto distance = [&](Color entry) {
            const int red = entry.red() - color.red();
            const int green = entry.green() - color.green();
            const int blue = entry.blue() - color.blue();
            return 3 * red * red + 4 * green * green + 2 * blue * blue;
        };
        const int chosen = distance(quantizer.palette()[quantizer.entry_for(color.argb)]);
        CHECK(std::none_of(entries.begin(), entries.end(), [&](Color entry) { return distance(entry) < chosen; }));
    }
}

TEST_CASE("a saved PNG reads back exactly, in one band or several") {
    const ScratchFolder folder;
    const auto file = to_path(folder / "picture é.png");
    Random random(4);
    for (const Size size : {Size{1, 1}, Size{33, 7}, Size{701, 300}})
        for (const bool opaque : {true, false}) {
            const Image image = make_image(size, [&](int x, int y) {
                return y % 5 < 2 ? rgb(x / 9, 7, 7)
                                 : rgba(random.below(256), x % 256, y % 256, opaque ? 255 : 1 + x % 255);
            });
            save_png(image, file);
            CHECK(same_pixels(load_picture(file), image));
        }
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}
