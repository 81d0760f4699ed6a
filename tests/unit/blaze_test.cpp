#include "support/blaze.hpp"

#include "blaze/noise.hpp"
#include "support/check.hpp"
#include "support/simd_targets.hpp"

#include <cmath>
#include <limits>

namespace emberfin::test {
namespace {

std::uint32_t checksum(const ByteMap& map) {
    return crc_of(map.bytes);
}

/// The highest row of which a twentieth is alight, over a few seconds, as a fraction of the canvas.
double reach(SettledBlaze& fire) {
    constexpr int frames = 30;
    const Size canvas = fire.indices().size;
    std::vector<double> lit(canvas.height);
    for (int frame = 0; frame < frames; ++frame) {
        fire.run(10);
        const ByteMap map = fire.indices();
        for (int y = 0; y < canvas.height; ++y) lit[y] += lit_share(map, {0, y, canvas.width, 1}) / frames;
    }
    const auto top = std::ranges::find_if(lit, [](double share) { return share >= 0.05; });
    return static_cast<double>(lit.end() - top) / canvas.height;
}

/// The pixels to the right by which rows best match the rows eight below them.
int lean(SettledBlaze& fire) {
    constexpr int widest = 10;
    std::array<int, 2 * widest + 1> mismatch = {};
    for (int frame = 0; frame < 6; ++frame) {
        fire.run(15);
        const ByteMap map = fire.indices();
        for (int y = map.size.height / 2; y < map.size.height - 8; y += 4)
            for (int x = widest; x < map.size.width - widest; ++x)
                for (int shift = -widest; shift <= widest; ++shift)
                    mismatch[shift + widest] += std::abs(map[y][x + shift] - map[y + 8][x]);
    }
    return static_cast<int>(std::ranges::min_element(mismatch) - mismatch.begin()) - widest;
}

double mean_difference(const ByteMap& a, const ByteMap& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.bytes.size(); ++i) sum += std::abs(a.bytes[i] - b.bytes[i]);
    return sum / static_cast<double>(a.bytes.size());
}

Image ring() {
    return make_image({40, 40}, [](int x, int y) {
        const int distance = (x - 20) * (x - 20) + (y - 20) * (y - 20);
        return distance > 100 && distance < 300 ? black : clear;
    });
}

TEST_CASE("blaze: a seed gives the same picture with every instruction set") {
    for_each_simd_target([] {
        CHECK(checksum(SettledBlaze({.canvas = {333, 641}, .seed = 7}).indices()) == 0x0C9E16BC);
        CHECK(checksum(SettledBlaze({.canvas = {61, 97}, .wind = -0.6, .burn = ring()}).indices()) == 0xB171954D);
    });
}

TEST_CASE("blaze: a frame does not depend on which others were drawn") {
    const BlazeSetup setup = {.height = 0.3, .burn = ring()};
    SettledBlaze watched(setup);
    for (int frame = 0; frame < 30; ++frame) {
        watched.run(5);
        CHECK(lit_share(watched.indices(), whole(setup.canvas)) > 0);
    }
    SettledBlaze unwatched(setup);
    unwatched.run(150);
    CHECK(checksum(watched.indices()) == checksum(unwatched.indices()));
}

TEST_CASE("blaze: seeds differ") {
    CHECK(mean_difference(SettledBlaze({.seed = 1}).indices(), SettledBlaze({.seed = 2}).indices()) > 10);
}

TEST_CASE("blaze: a loop of any length is exact from the end of the warm-up") {
    for (const int steps : {1, 2, 7, 45, 240}) {
        for (const bool burning : {false, true}) {
            CAPTURE(steps);
            CAPTURE(burning);
            const std::optional<Image> burn = burning ? std::optional(ring()) : std::nullopt;
            SettledBlaze fire({.canvas = {90, 135}, .height = 1, .wind = 0.3, .burn = burn, .loop_steps = steps});
            const std::uint32_t first = checksum(fire.indices());
            fire.run(steps);
            CHECK(checksum(fire.indices()) == first);
        }
    }
}

TEST_CASE("blaze: a loop moves at the usual pace, also across its join") {
    const auto change_in_a_step = [](SettledBlaze& fire) {
        const ByteMap before = fire.indices();
        fire.run(1);
        return mean_difference(before, fire.indices());
    };
    SettledBlaze endless({});
    const double usual = change_in_a_step(endless);
    constexpr int steps = 75;
    SettledBlaze loop({.loop_steps = steps});
    for (int step = 0; step < steps; ++step) {
        const double change = change_in_a_step(loop);
        CHECK(change > usual / 1.5);
        CHECK(change < usual * 1.5);
    }
}

TEST_CASE("blaze: the noise is as smooth after any number of steps, and where its period ends") {
    const FireGrid grid({160, 90});
    const Updraft air(grid, FireGrid::floor_rows);
    for (const int period : {240, 1 << 24}) {
        RisingNoise noise({.spacing = 10, .interval = 29}, grid, air, Chance(3), period);
        const auto row_at = [&](int step) {
            CellRows row({grid.width(), 1}, 0);
            noise.seek(step % period);
            mix_rows({noise.values(air[100], 1000)}, 0, row.span(0));
            return std::vector<int>(row[0], row[1]);
        };
        for (const int step : {0, period / 3, period - 1}) {
            std::vector<int> change = row_at(step);
            std::ranges::transform(change, row_at(step + 1), change.begin(),
                                   [](int a, int b) { return std::abs(a - b); });
            CHECK(std::ranges::max(change) > 10);
            CHECK(std::ranges::max(change) < 60);
        }
    }
}

TEST_CASE("blaze: --height is the fraction of the canvas that the flames reach") {
    for (const Size canvas : {Size{160, 90}, Size{90, 120}, Size{600, 40}}) {
        for (const double height : {0.1, 0.4, 0.9}) {
            CAPTURE(canvas);
            CAPTURE(height);
            SettledBlaze fire({.canvas = canvas, .height = height});
            CHECK(std::abs(reach(fire) - height) < 0.03 + height / 10);
        }
    }
}

TEST_CASE("blaze: embers fly above the flames") {
    const ByteMap map = SettledBlaze({.canvas = {640, 360}, .height = 0.2}).indices();
    const double above = lit_share(map, {0, 0, 640, 240});
    CHECK(above > 0);
    CHECK(above < 0.005);
}

TEST_CASE("blaze: --wind bends the flames its way") {
    SettledBlaze left({.wind = -1});
    SettledBlaze calm({});
    SettledBlaze right({.wind = 1});
    CHECK(lean(left) <= -3);
    CHECK(std::abs(lean(calm)) <= 1);
    CHECK(lean(right) >= 3);
}

TEST_CASE("blaze: the arrow keys reach the ends of height and wind, and stop there") {
    const auto steered = [](Key height, Key wind) {
        SettledBlaze fire({.canvas = {60, 90}});
        fire.input.press(height);
        fire.input.press(wind);
        fire.run(350);
        return checksum(fire.indices());
    };
    const auto given = [](double height, double wind) {
        SettledBlaze fire({.canvas = {60, 90}, .height = height, .wind = wind});
        fire.run(350);
        return checksum(fire.indices());
    };
    CHECK(steered(Key::up, Key::right) == given(1, 1));
    CHECK(steered(Key::down, Key::left) == given(0.05, -1));
}

TEST_CASE("blaze: a drag paints one unbroken stroke, which burns away") {
    SettledBlaze fire({.height = 0.1});
    const auto move_to = [&](PointF place) {
        fire.input.move_pointer(place);
        fire.run(1);
    };
    move_to({20, 20});
    CHECK(lit_share(fire.indices(), {15, 15, 10, 10}) == 0);

    fire.input.press(Key::mouse_left);
    move_to({20, 20});
    move_to({100, 20});
    fire.input.release(Key::mouse_left);
    move_to({150, 20});
    fire.input.press(Key::mouse_left);
    move_to({150, 20});
    fire.input.release(Key::mouse_left);
    const ByteMap painted = fire.indices();
    CHECK(lit_share(painted, {20, 20, 80, 1}) == 1);
    CHECK(lit_share(painted, {112, 20, 26, 1}) == 0);
    CHECK(lit_share(painted, {149, 20, 2, 1}) == 1);

    fire.run(300);
    CHECK(lit_share(fire.indices(), {0, 0, 160, 40}) == 0);
}

TEST_CASE("blaze: a drag may leave the canvas by any distance") {
    constexpr float far = std::numeric_limits<float>::max();
    SettledBlaze fire({.height = 0.1});
    fire.input.press(Key::mouse_left);
    for (const PointF place : {PointF{-far, -far}, PointF{far, far}, PointF{-far, 30}, PointF{far, 30}}) {
        fire.input.move_pointer(place);
        fire.run(3);
    }
    CHECK(lit_share(fire.indices(), {0, 30, 160, 1}) > 0.95);
}

TEST_CASE("blaze: every canvas burns, with and without a figure") {
    for (const Size canvas : {Size{1, 1}, Size{2, 3}, Size{33, 17}, Size{1, max_side}, Size{max_side, 1}}) {
        CAPTURE(canvas);
        CHECK(lit_share(SettledBlaze({.canvas = canvas, .height = 1}).indices(), whole(canvas)) > 0.1);
        const Image block = make_image({3, 3}, [](int x, int y) { return x == 1 && y == 1 ? black : clear; });
        const ByteMap figure = SettledBlaze({.canvas = canvas, .height = 0.05, .wind = 1, .burn = block}).indices();
        CHECK(figure[(canvas.height - 1) / 2][(canvas.width - 1) / 2] > 128);
    }
}

}  // namespace
}  // namespace emberfin::test
