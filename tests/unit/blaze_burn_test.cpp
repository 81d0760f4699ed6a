#include "blaze/silhouette.hpp"
#include "support/blaze.hpp"
#include "support/check.hpp"

#include <emberfin/error.hpp>
#include <emberfin/random.hpp>

namespace emberfin::test {
namespace {

constexpr Color white = rgb(0xFFFFFF);
/// The size of the word below, which is also the largest that fits `canvas`.
constexpr Size word = {160, 60};
constexpr Size canvas = {200, 120};

/// Two letters E, with strokes twelve pixels thick and a gap between them from x = 70 to 90.
bool inked(int x, int y) {
    if (x < 0 || y < 0 || x >= word.width || y >= word.height || x % 90 >= 70) return false;
    return x % 90 < 12 || y / 12 % 2 == 0;
}

/// The word, off centre on a larger page.
Image page(Color first, Color second, Color ground) {
    return make_image({230, 100},
                      [&](int x, int y) { return inked(x - 9, y - 31) ? x < 90 ? first : second : ground; });
}

/// The pixels of `figure` that are not those of a white word on a clear ground.
int faults_in(const Image& figure) {
    REQUIRE(figure.size() == word);
    int faults = 0;
    for (int y = 0; y < word.height; ++y) {
        for (int x = 0; x < word.width; ++x) {
            const Color color = figure.at(x, y);
            if (inked(x, y) ? color.alpha() < 200 || color.red() < 250 : color.alpha() != 0) ++faults;
        }
    }
    return faults;
}

TEST_CASE("blaze: dark on light, light on dark and alpha pictures burn alike") {
    const auto burnt = [](Color ink, Color ground) {
        return SettledBlaze({.canvas = canvas, .burn = page(ink, ink, ground)}).indices().bytes;
    };
    const auto dark_on_light = burnt(black, white);
    CHECK((burnt(white, black) == dark_on_light));
    CHECK((burnt(black, clear) == dark_on_light));
    CHECK((burnt(white, clear) == dark_on_light));
    CHECK((burnt(rgb(0xC03020), rgb(0x208040)) == dark_on_light));
}

TEST_CASE("blaze: a burning word is centred and alight, and stays legible") {
    SettledBlaze fire({.canvas = canvas, .height = 1, .burn = page(black, black, white)});
    for (int frame = 0; frame < 10; ++frame) {
        fire.run(13);
        const ByteMap map = fire.indices();
        int misread = 0;
        for (int y = 0; y < word.height; ++y)
            for (int x = 0; x < word.width; ++x) misread += int{(map[30 + y][20 + x] >= 145) != inked(x, y)};
        CHECK(misread < word.width * word.height / 20);
        CHECK(lit_share(map, {20, 20, word.width, 8}) > 0.4);
        CHECK(lit_share(map, {0, 95, canvas.width, 25}) < 0.005);
    }
}

TEST_CASE("blaze: letters of any colours are equally solid") {
    CHECK(faults_in(silhouette(page(black, rgb(0xFFC0C0), white), word)) == 0);
    CHECK(faults_in(silhouette(page(black, white, clear), word)) == 0);
}

TEST_CASE("blaze: the grain of a scan is not part of the figure") {
    const Image clean = page(rgb(0x202020), rgb(0x202020), rgb(0xE0E0E0));
    Random random(5);
    const Image scan = make_image(clean.size(), [&](int x, int y) {
        const int level = clean.at(x, y).red() + random.below(21) - 10;
        return rgb(level, level, level);
    });
    CHECK(faults_in(silhouette(scan, word)) == 0);
}

TEST_CASE("blaze: lettering on a badge still shows") {
    for (const Color ground : {clear, white}) {
        const Image badge = make_image({60, 60}, [&](int x, int y) {
            const int from_centre = std::max(std::abs(x - 30), std::abs(y - 30));
            return from_centre < 6 ? black : from_centre < 20 ? rgb(0xFF0000) : ground;
        });
        const Image figure = silhouette(badge, {39, 39});
        CHECK(figure.at(5, 5) == white);
        CHECK(figure.at(19, 19) == black);
    }
}

TEST_CASE("blaze: a figure keeps its shape, and a sharp outline, at any size") {
    const Image picture = page(black, black, white);
    CHECK(silhouette(picture, {16, 100}).size() == Size{16, 6});
    const Image large = silhouette(picture, {5000, 480});
    REQUIRE(large.size() == Size{1280, 480});
    // This row crosses three upright edges.
    const auto is_soft = [](Color color) { return color.alpha() > 0 && color.alpha() < 255; };
    CHECK(std::ranges::count_if(large.row(144), is_soft) <= 6);
}

TEST_CASE("blaze: a fine line that is shrunk stays solid") {
    const Image frame = make_image({400, 400}, [](int x, int y) { return x == 0 || y == 0 ? black : clear; });
    CHECK(silhouette(frame, {50, 50}).at(0, 25).alpha() > 100);
}

TEST_CASE("blaze: a blank picture is refused") {
    for (const Color color : {white, clear}) {
        const std::string message = message_of<InputError>([&] { silhouette(page(color, color, color), word); });
        CHECK(contains(message, "--burn: the picture is blank"));
    }
}

}  // namespace
}  // namespace emberfin::test
