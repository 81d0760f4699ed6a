#include "indexed_compositor.hpp"

#include "scenes.hpp"
#include "support/check.hpp"
#include "support/played_scene.hpp"

#include <emberfin/random.hpp>

#include <algorithm>
#include <cstdlib>

using namespace emberfin;

namespace {

constexpr Size canvas{40, 30};

/// An 8-bit surface whose rows are padded, as real drivers pad them.
class PaddedSurface {
public:
    explicit PaddedSurface(Size size) : size_(size), bytes_(Size{pitch(), size.height}.area(), padding) {}

    Image paint(const Frame& frame) {
        palette = compositor_.paint(frame, {}, {bytes_.data(), pitch(), size_});
        for (int y = 0; y < size_.height; ++y)
            for (int x = size_.width; x < pitch(); ++x) REQUIRE(index_at(x, y) == padding);
        return make_image(size_, [&](int x, int y) { return palette[index_at(x, y)]; });
    }

    [[nodiscard]] std::uint8_t index_at(int x, int y) const { return bytes_[y * pitch() + x]; }

    Palette palette;

private:
    static constexpr std::uint8_t padding = 0xAB;
    [[nodiscard]] int pitch() const { return size_.width + 24; }

    Size size_;
    std::vector<std::uint8_t> bytes_;
    IndexedCompositor compositor_;
};

bool shows_exactly(PaddedSurface& surface, const Frame& frame, Size size = canvas) {
    return std::ranges::equal(surface.paint(frame).pixels(), compose(frame, size).pixels());
}

}  // namespace

TEST_CASE("a layer reaches a padded surface exactly") {
    Random random(1);
    std::vector<std::uint8_t> indices(canvas.area());
    for (auto& index : indices) index = static_cast<std::uint8_t>(random.below(200));
    IndexedLayer layer{.pixels = &indices.back() + 1 - canvas.width, .pitch = -canvas.width, .area = whole(canvas)};
    for (int i = 0; i < 256; ++i) layer.palette[i] = rgb(i, 255 - i, 7);
    Frame frame{.canvas = canvas, .background = layer.palette[9], .layer = layer};
    PaddedSurface surface(canvas);

    SUBCASE("with its own indices and palette") {
        CHECK(shows_exactly(surface, frame));
        CHECK(surface.palette == layer.palette);
        CHECK(surface.index_at(3, 5) == layer.row(5)[3]);
    }
    layer.area = {7, 11, 20, 9};
    frame.layer = layer;
    SUBCASE("when it covers part of the canvas") {
        CHECK(shows_exactly(surface, frame));
        CHECK(surface.index_at(0, 0) == 9);
    }
    SUBCASE("on a background that its palette lacks") {
        frame.background = rgb(0x123456);
        CHECK(shows_exactly(surface, frame));
    }
    SUBCASE("enlarged between bars") {
        PaddedSurface wide({100, 60});
        CHECK(shows_exactly(wide, frame, {100, 60}));
    }
}

TEST_CASE("sprites of few colours are exact, even as the colours change") {
    PaddedSurface surface(canvas);
    for (int blue = 0; blue < 3; ++blue) {
        const Image image = make_image({12, 12}, [&](int x, int y) { return rgb(20 * x, 20 * y, blue); });
        CHECK(shows_exactly(surface, {.canvas = canvas, .sprites = {{&image, {3, 4, 24, 24}}}}));
    }
}

TEST_CASE("sprites of many colours come close, under a palette that holds still") {
    const Image image = make_image({24, 24}, [](int x, int y) { return rgb(10 * x, 10 * y, 90); });
    Frame frame{.canvas = canvas, .background = rgb(0x103060), .sprites = {{&image, {0, 2, 24, 24}}}};
    PaddedSurface surface(canvas);
    surface.paint(frame);
    const Palette first = surface.palette;

    frame.sprites[0].area.x = 25;
    const Image shown = surface.paint(frame);
    CHECK(surface.palette == first);
    CHECK(shown.at(0, 0) == frame.background);
    CHECK(std::ranges::equal(shown.pixels(), compose(frame, canvas).pixels(), [](Color a, Color b) {
        return std::abs(a.red() - b.red()) <= 12 && std::abs(a.green() - b.green()) <= 12 && a.blue() == b.blue();
    }));
}

TEST_CASE("the aquarium is exact under one palette, as fish come into view") {
    test::PlayedScene fish(fish_scene(), {.canvas = canvas});
    PaddedSurface surface(canvas);
    surface.paint(fish.frame());
    const Palette first = surface.palette;
    for (int round = 0; round < 20; ++round) CHECK(shows_exactly(surface, fish.step(7).frame()));
    CHECK(surface.palette == first);
}
