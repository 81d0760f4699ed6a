#include "scenes.hpp"
#include "support/pixels.hpp"
#include "support/played_scene.hpp"
#include "support/simd_targets.hpp"

using namespace emberfin;
using namespace emberfin::test;

namespace {

/// The original's loop, word for word.
class PlainFlame {
public:
    PlainFlame(Size size, std::uint32_t seed)
        : w_(size.width), h_(size.height), random_(seed), old_(w_ * (h_ + 2) + 3), new_(old_) {}

    std::vector<std::uint8_t> step() {
        std::uint8_t* from = &old_[1];
        std::uint8_t* to = &new_[1];
        for (int x = 0; x < w_; x += random_.below(5)) {
            from[x] = static_cast<std::uint8_t>(random_.below(2) * 255);
            from[x + w_] = static_cast<std::uint8_t>(random_.below(2) * 255);
        }
        for (int i = 2 * w_; i <= w_ * h_; ++i)
            to[i] =
                static_cast<std::uint8_t>((from[i - 1] + from[i] + from[i + 1] + from[i - w_ - 1] + from[i - w_ + 1] +
                                           from[i - 2 * w_ - 1] + from[i - 2 * w_] + from[i - 2 * w_ + 1]) >>
                                          3);
        std::vector<std::uint8_t> screen(Size{w_, h_}.area());
        for (int y = 0; y <= h_ - 3; ++y) std::copy_n(to + (h_ - 1 - y) * w_, w_, &screen[y * w_]);
        std::swap(old_, new_);
        return screen;
    }

private:
    int w_;
    int h_;
    Random random_;
    std::vector<std::uint8_t> old_;
    std::vector<std::uint8_t> new_;
};

void check_against_plain(Size size, std::uint32_t seed, int steps) {
    INFO(size, ", seed ", seed);
    PlainFlame plain(size, seed);
    std::vector<std::uint32_t> expected(steps);
    for (std::uint32_t& crc : expected) crc = crc_of(plain.step());
    for_each_simd_target([&] {
        PlayedScene flame(flame_scene(), {.canvas = size, .seed = seed});
        int matching = 0;
        while (matching < steps && crc_of(indices_of(flame.step().frame())) == expected[matching]) ++matching;
        CHECK(matching == steps);
    });
}

}  // namespace

TEST_CASE("the flame's frames are those of the original") {
    struct Reference {
        std::uint32_t seed;
        int steps;
        Size canvas;
        std::uint32_t indices;
        std::uint32_t colors;
    };
    for (const Reference& reference :
         {Reference{0, 1, {640, 480}, 0x2256748a, 0x66e544a3}, Reference{0, 2, {640, 480}, 0xdf0f08dc, 0x21ff38a1},
          Reference{0, 3, {640, 480}, 0x5e106ba5, 0x48905ca0}, Reference{0, 600, {640, 480}, 0xeb775b3a, 0x6ed5c301},
          Reference{12345, 1000, {640, 480}, 0xdb046ed1, 0x1573ef74},
          Reference{1, 500, {321, 203}, 0xea8b88b7, 0x5b849ccd}}) {
        CAPTURE(reference.steps);
        PlayedScene flame(flame_scene(), {.canvas = reference.canvas, .seed = reference.seed});
        CHECK(crc_of(indices_of(flame.step(reference.steps).frame())) == reference.indices);
        CHECK(crc_of(flame.picture().pixels()) == reference.colors);
        CHECK(crc_of(flame.frame().layer->palette) == 0x25357ae2);
    }
}

TEST_CASE("every instruction set follows the plain rule at every step") {
    Random random(7);
    for (int round = 0; round < 25; ++round) {
        const Size size{1 + random.below(200), 1 + random.below(70)};
        check_against_plain(size, static_cast<std::uint32_t>(random.below(1 << 30)), 60);
    }
    for (const Size size : {Size{1, 1}, Size{5, 2}, Size{1, 3}, Size{64, 3}, Size{128, 34}})
        check_against_plain(size, 3, 20);
    // Tall enough to have cold rows, whose edge rises and falls.
    for (const Size size : {Size{1, 500}, Size{2, 500}, Size{13, 450}}) check_against_plain(size, 5, 700);
}

TEST_CASE("cold rows are left out of the layer") {
    PlayedScene flame(flame_scene(), {.canvas = {100, 2000}});
    CHECK(flame.step(600).frame().layer->area.height < 450);
}

TEST_CASE("a looping flame repeats exactly, and moves") {
    for (const int period : {50, 101}) {
        PlayedScene flame(flame_scene(), {.canvas = {200, 480}, .loop_steps = period});
        const std::vector<std::uint8_t> start = indices_of(flame.step(900).frame());
        CHECK(indices_of(flame.step(period / 2).frame()) != start);
        CHECK(indices_of(flame.step(period - period / 2).frame()) == start);
    }
}
