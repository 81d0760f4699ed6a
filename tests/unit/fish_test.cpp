#include "fish/school.hpp"
#include "scenes.hpp"
#include "support/check.hpp"
#include "support/pixels.hpp"
#include "support/played_scene.hpp"
#include "support/scratch.hpp"
#include "write/still.hpp"

#include <cmath>
#include <set>

using namespace emberfin;
using namespace emberfin::test;

TEST_CASE("seed 0 gives the original's fish") {
    Random random(0);
    Fish first = Fish::spawn(random, 4);
    Fish second = Fish::spawn(random, 4);
    CHECK(first.kind == 0);
    CHECK(second.kind == 2);
    CHECK(std::array{first.x, first.y, first.step, first.scale} ==
          std::array{-0.46862006F, 0.21F, -0.029741904F, 0.56F});
    CHECK(std::array{second.x, second.y, second.step, second.scale} ==
          std::array{-0.18130873F, -0.21F, -0.012776164F, 0.65F});
    for (int step = 0; step < 200; ++step) {
        first.swim();
        second.swim();
    }
    CHECK(first.x == -0.34965247F);
    CHECK(second.x == -0.28351805F);
}

TEST_CASE("a fish is a quad from (x - 0.5, y - 0.5), mirrored while it swims left") {
    PlayedScene fish(fish_scene());
    const Frame& frame = fish.frame();
    REQUIRE(frame.sprites.size() == 10);
    CHECK(frame.background == rgb(0x103060));
    const Sprite first = frame.sprites[0];
    CHECK(first.mirrored);
    CHECK(first.area.x == doctest::Approx((1 - 0.46862006 - 0.5) * 320));
    CHECK(first.area.y + first.area.height == doctest::Approx((1 - (0.21 - 0.5)) * 240));
    CHECK(first.area.width == doctest::Approx(0.56 * 320));
    CHECK(first.area.height == doctest::Approx(0.56 * 240));
    CHECK_FALSE(fish.step(40).frame().sprites[0].mirrored);
}

TEST_CASE("between steps a fish is on its way to the next, also when it turns") {
    PlayedScene fish(fish_scene());
    for (int step = 0; step < 120; ++step) {
        const float before = fish.frame().sprites[0].area.x;
        const float halfway = fish.frame(0.5F).sprites[0].area.x;
        const float after = fish.step().frame().sprites[0].area.x;
        CHECK(std::abs(halfway - (before + after) / 2) < 0.001);
    }
}

TEST_CASE("the four pictures are 128x128 and keyed, with no key colour left") {
    PlayedScene fish(fish_scene(), {}, {{"count", "40"}});
    std::set<const Image*> pictures;
    for (const Sprite& sprite : fish.frame().sprites) pictures.insert(sprite.image);
    CHECK(pictures.size() == 4);
    for (const Image* picture : pictures) {
        CHECK(picture->size() == Size{128, 128});
        CHECK(picture->at(0, 0).alpha() == 0);
        CHECK(std::ranges::none_of(picture->pixels(), [](Color color) {
            return color == rgb(0x00FF00) || color == rgb(0xFF0000) || color.alpha() % 255 != 0;
        }));
    }
}

TEST_CASE("the options set the count, the size, the pictures and the background") {
    const ScratchFolder folder;
    save_png(make_image({30, 10}, [](int, int) { return rgb(0xC08040); }), to_path(folder / "wide.png"));
    CHECK(PlayedScene(fish_scene(), {}, {{"count", "0"}, {"background", "#010203"}}).picture().at(9, 9) ==
          rgb(0x010203));
    CHECK(PlayedScene(fish_scene(), {}, {{"fish-size", "0.5"}}).frame().sprites[0].area.width == 0.28F * 320);

    PlayedScene own(fish_scene(), {}, {{"sprite", folder / "wide.png"}, {"key", "none"}});
    CHECK(own.frame().sprites[1].image->size() == Size{128, 128});
    CHECK(own.frame().sprites[1].image->at(64, 64) == rgb(0xC08040));

    PlayedScene covered(fish_scene(), {}, {{"count", "0"}, {"background", folder / "wide.png"}});
    CHECK(covered.frame().sprites.at(0).area == RectF{-400, 0, 1440, 480});
}

TEST_CASE("in a loop each fish returns to its start at about its own pace, and never stops or jumps") {
    Random random(5);
    for (const int loop_steps : {10, 37, 240, 1000}) {
        for (int round = 0; round < 100; ++round) {
            const Fish fish = Fish::spawn(random, 1);
            const Patrol patrol(fish, loop_steps);
            const double pace = std::max(std::abs(fish.step), 0.004F);
            double distance = 0;
            double longest = 0;
            constexpr int samples = 4000;
            for (int i = 0; i < samples; ++i) {
                const double stride = std::abs(patrol.pose((i + 1.0) / samples).x - patrol.pose(1.0 * i / samples).x);
                distance += stride;
                longest = std::max(longest, stride);
            }
            CHECK(std::abs(patrol.pose(1).x - patrol.pose(0).x) < 1e-6);
            CHECK(distance / loop_steps == doctest::Approx(pace).scale(0).epsilon(0.35));
            CHECK(longest < 1.05 * distance / samples);
        }
    }
}

TEST_CASE("in a short loop fish stay in view") {
    PlayedScene fish(fish_scene(), {.loop_steps = 30}, {{"count", "100"}});
    const Image start = fish.picture();
    for (int step = 0; step < 30; ++step)
        CHECK(std::ranges::all_of(fish.step().frame().sprites, [](const Sprite& sprite) {
            return sprite.area.x > -0.01F && sprite.area.x + sprite.area.width < 640.01F;
        }));
    CHECK(agreement(fish.picture(), start) == 1);
}
