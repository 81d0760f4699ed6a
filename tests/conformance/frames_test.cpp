// Holds what each backend really draws against the compositor.

#include "compositor.hpp"
#include "paths.hpp"
#include "scenes.hpp"
#include "support/check.hpp"
#include "support/pixels.hpp"
#include "support/played_scene.hpp"

#include <numeric>

using namespace emberfin;
using namespace emberfin::test;

namespace {

constexpr Size screen = {640, 480};

/// Shows the frame first, so that a backend which draws only what changed has something to get wrong.
double likeness(Window& window, const Frame& frame, View view = {}, int tolerance = 0) {
    REQUIRE(window.present(frame, view));
    return agreement(window.capture(frame, view), compose(frame, window.size(), view), tolerance);
}

}  // namespace

TEST_CASE("8-bit layers are exact") {
    SKIP_UNLESS(can_open_windows(), "needs Xvfb and xdotool");
    for_each_path(screen, [](Window& window, const BackendPath& /*path*/) {
        Random random(1);
        RandomLayer all(random, whole(screen));
        std::iota(all.bytes.begin(), all.bytes.end(), std::uint8_t{0});
        Frame frame{.canvas = screen, .background = all.layer.palette[0], .layer = all.layer};
        CHECK_MESSAGE(likeness(window, frame) == 1, "all 256 indices");

        frame.layer->palette = random_palette(random);
        frame.background = frame.layer->palette[0];
        CHECK_MESSAGE(likeness(window, frame) == 1, "only the palette changed");

        for (const int padding : {0, 1, 37}) {
            for (const bool bottom_up : {false, true}) {
                INFO("padding ", padding, ", bottom up ", bottom_up);
                const RandomLayer part(random, {3 + padding, 7 * padding, 333 - 2 * padding, 201}, padding, bottom_up);
                CHECK(likeness(window, {.canvas = screen, .background = part.layer.palette[9], .layer = part.layer}) ==
                      1);
            }
        }
        CHECK_MESSAGE(likeness(window, {.canvas = screen, .background = rgb(0x123456)}) == 1, "no layer");

        PlayedScene flame(flame_scene());
        for (const int steps : {0, 1, 50, 549}) CHECK(likeness(window, flame.step(steps).frame()) == 1);
    });
}

TEST_CASE("sprites keep their order, their side and their alpha, and are clipped") {
    SKIP_UNLESS(can_open_windows(), "needs Xvfb and xdotool");
    for_each_path(screen, [](Window& window, const BackendPath& path) {
        // An 8-bit display cannot show a noise of thousands of colours; the aquarium below covers it.
        if (path.exclusive && path.gpu == Gpu::off) return;
        Random random(2);
        const Image first = random_image(random, {61, 47}, Alpha::keyed);
        const Image second = random_image(random, {40, 90}, Alpha::opaque);
        const Image misty = random_image(random, {80, 80}, Alpha::partial);
        Frame frame{.canvas = screen, .background = rgb(0x103060)};

        frame.sprites = {{&first, {100, 100, 61, 47}}, {&first, {200, 100, 61, 47}, true}};
        CHECK_MESSAGE(likeness(window, frame) == 1, "mirroring");

        frame.sprites = {{&second, {110, 90, 40, 90}}, {&first, {100, 100, 61, 47}}, {&second, {140, 95, 40, 90}}};
        CHECK_MESSAGE(likeness(window, frame) == 1, "order");

        frame.sprites = {{&second, {-20, 200, 40, 90}}, {&second, {620, 200, 40, 90}, true},
                         {&second, {300, -45, 40, 90}}, {&second, {300, 435, 40, 90}},
                         {&second, {-90, -90, 40, 90}}, {&second, {9e7F, 0, 40, 90}}};
        CHECK_MESSAGE(likeness(window, frame) == 1, "clipping");

        const RandomLayer under(random, {0, 120, 640, 300});
        frame.layer = under.layer;
        frame.sprites = {{&misty, {50, 80, 80, 80}}, {&misty, {70, 90, 80, 80}, true}};
        CHECK_MESSAGE(likeness(window, frame, {}, 3) == 1, "partial alpha, partly over a layer");
    });
}

TEST_CASE("the aquarium") {
    SKIP_UNLESS(can_open_windows(), "needs Xvfb and xdotool");
    for_each_path(screen, [](Window& window, const BackendPath& /*path*/) {
        PlayedScene fish(fish_scene());
        for (const int steps : {0, 7, 40}) CHECK(likeness(window, fish.step(steps).frame(0.3F)) >= 0.98);
        // More quads than one batch holds.
        PlayedScene crowd(fish_scene(), {}, {{"count", "12000"}, {"fish-size", "0.05"}});
        CHECK(likeness(window, crowd.frame()) >= 0.98);
    });
}

TEST_CASE("a window of another shape has black bars, and sprites at its own resolution") {
    SKIP_UNLESS(can_open_windows(), "needs Xvfb and xdotool");
    for_each_path({501, 333}, [](Window& window, const BackendPath& /*path*/) {
        Random random(3);
        const RandomLayer layer(random, {0, 11, 101, 100}, 5, true);
        const Image fine = random_image(random, {90, 90}, Alpha::keyed);
        const Frame frame{.canvas = {101, 111},
                          .background = rgb(0x806040),
                          .layer = layer.layer,
                          .sprites = {{&fine, {-10, 20, 30, 30}}, {&fine, {85, 60, 30, 30}, true}}};
        CHECK(likeness(window, frame, {Scaling::fit}) == 1);
        CHECK(likeness(window, frame, {Scaling::integer}) == 1);
        CHECK(likeness(window, frame, {Scaling::stretch}) >= 0.98);
        CHECK(likeness(window, {.canvas = frame.canvas, .layer = layer.layer}, {.filter = Filter::smooth}, 6) >= 0.99);
        CHECK(window.capture(frame, {}).at(0, window.size().height / 2) == black);
    });
}

TEST_CASE("smooth sprites take no colour from their key or their neighbours") {
    SKIP_UNLESS(can_open_windows(), "needs Xvfb and xdotool");
    for_each_path({400, 300}, [](Window& window, const BackendPath& /*path*/) {
        const Image green = make_image({8, 8}, [](int, int) { return rgb(0x00FF00); });
        const Image other_green = stretched(green, {9, 20});
        const Image red = make_image({8, 8}, [](int x, int y) { return x == y ? rgba(0, 255, 0, 0) : rgb(0xFF0000); });
        Frame frame{.canvas = {400, 300},
                    .background = rgb(0x0000FF),
                    .sprites = {{&green, {0, 0, 8, 8}}, {&red, {0, 0, 8, 8}}, {&other_green, {0, 0, 8, 8}}}};
        const View smooth{.filter = Filter::smooth};
        window.present(frame, smooth);

        frame.sprites = {{&red, {10.3F, 20.6F, 250, 200}}, {&red, {300.5F, 9.5F, 13, 11}, true}};
        CHECK(likeness(window, frame, smooth, 6) == 1);
        const Image drawn = window.capture(frame, smooth);
        CHECK(std::ranges::max(drawn.pixels(), {}, &Color::green).green() == 0);
    });
}

TEST_CASE("images may come and go, and may be larger than a page of the atlas") {
    SKIP_UNLESS(can_open_windows(), "needs Xvfb and xdotool");
    for_each_path({200, 100}, [](Window& window, const BackendPath& /*path*/) {
        Random random(4);
        const auto check_new_image = [&](Size size) {
            const Image image = random_image(random, size, Alpha::keyed);
            const RectF area{-3, -5, static_cast<float>(size.width), static_cast<float>(size.height)};
            CHECK(likeness(window, {.canvas = {200, 100}, .sprites = {{&image, area}}}) == 1);
        };
        for (int round = 0; round < 6; ++round) check_new_image({150, 90});
        check_new_image({2100, 60});
    });
}
