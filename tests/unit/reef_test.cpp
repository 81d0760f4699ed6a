#include "compositor.hpp"
#include "draw_scene.hpp"
#include "reef/feeding.hpp"
#include "reef/turning.hpp"
#include "scenes.hpp"
#include "support/check.hpp"

#include <zlib.h>

#include <cmath>
#include <numbers>
#include <set>
#include <utility>

namespace emberfin::test {
namespace {

struct ReefSetup {
    Size canvas = {320, 180};
    std::uint32_t seed = 0;
    int count = 60;
    int loop_steps = 0;
    bool transparent = false;
    OptionValues::Value background = {};
    std::vector<Image> sprites = {};
};

class Tank {
public:
    explicit Tank(const ReefSetup& with) : canvas_(with.canvas) {
        Setup setup = {
            .canvas = canvas_, .seed = with.seed, .loop_steps = with.loop_steps, .transparent = with.transparent};
        setup.options.set("count", static_cast<double>(with.count));
        setup.options.set("fish-size", 1.0);
        setup.options.set("background", with.background);
        setup.options.set("sprite", with.sprites);
        scene_ = info_.create(setup);
    }

    void run(int steps) {
        for (int step = 0; step < steps; ++step) {
            scene_->update(input_);
            input_.end_step();
        }
    }

    void click(PointF at) {
        input_.move_pointer(at);
        input_.press(Key::mouse_left);
        run(1);
    }

    const Frame& frame(float fraction = 0) {
        draw_scene(*scene_, info_, canvas_, fraction, frame_);
        return frame_;
    }

    Image picture(float fraction = 0) { return compose(frame(fraction), canvas_, {.filter = Filter::smooth}); }

private:
    SceneInfo info_ = reef_scene();
    Size canvas_;
    std::unique_ptr<Scene> scene_;
    Input input_;
    Frame frame_;
};

/// Of all that the scene decides, and nothing that a backend does.
std::uint32_t checksum(const Frame& frame) {
    uLong crc = 0;
    const auto add = [&](const void* bytes, std::size_t count) {
        crc = crc32_z(crc, static_cast<const Bytef*>(bytes), count);
    };
    if (frame.layer) {
        add(frame.layer->pixels, frame.canvas.area());
        add(frame.layer->palette.data(), sizeof(Palette));
    }
    for (const Sprite& sprite : frame.sprites) {
        add(&sprite.area, sizeof sprite.area);
        add(&sprite.mirrored, 1);
        add(sprite.image->pixels().data(), sprite.image->pixels().size_bytes());
    }
    return static_cast<std::uint32_t>(crc);
}

double mean_difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t at = 0; at < a.pixels().size(); ++at)
        sum += std::abs(a.pixels()[at].green() - b.pixels()[at].green());
    return sum / static_cast<double>(a.pixels().size());
}

constexpr Color magenta = rgb(0xFF00FF);

Image block(Size size) {
    return make_image(size, [](int, int) { return magenta; });
}

/// The sprites that are made of `block`s.
std::vector<Sprite> blocks_in(const Frame& frame) {
    std::vector<Sprite> blocks;
    for (const Sprite& sprite : frame.sprites)
        if (sprite.image->at(sprite.image->width() / 2, sprite.image->height() / 2) == magenta)
            blocks.push_back(sprite);
    return blocks;
}

double distance(reef::Point a, reef::Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

constexpr reef::Box range{0, 100, 1920, 900};
constexpr double speed = 2;

TEST_CASE("reef: a seed gives the same frames on every platform") {
    Tank tank({});
    CHECK(checksum(tank.frame()) == 0xC7EECD75U);
    tank.click({160, 40});
    tank.run(400);
    CHECK(checksum(tank.frame(0.5F)) == 0x2EE14F8CU);
    CHECK(checksum(Tank({.canvas = {123, 217}, .seed = 7, .count = 3}).frame()) == 0xA8CA7789U);
}

TEST_CASE("reef: a loop of any length repeats exactly, moves, and has no seam") {
    for (const int steps : {1, 7, 100, 133, 1440}) {
        CAPTURE(steps);
        Tank tank({.canvas = {160, 90}, .count = 20, .loop_steps = steps, .sprites = {block({24, 12})}});
        const std::uint32_t first = checksum(tank.frame());
        const Image start = tank.picture();
        const double half_a_step = mean_difference(tank.picture(0.5F), start);
        tank.run(steps - 1);
        CHECK(mean_difference(tank.picture(0.9999F), start) < half_a_step / 2);
        tank.run(1);
        CHECK(checksum(tank.frame()) == first);
    }
}

TEST_CASE("reef: a fish uses the whole tank, faces where it goes and never hangs still, however late it is") {
    Random random(1);
    for (const double start : {0.0, 0.0, 0.0, 1e7, 1e10}) {
        const reef::Route route(range, speed, 0, random);
        std::set<std::pair<int, int>> visited;
        double least_travel = 1e9;
        int wrong = 0;
        for (int step = 0; step < 100'000; step += 10) {
            const reef::Pose pose = route.at(start + step);
            const reef::Pose next = route.at(start + step + 1);
            wrong += !range.holds(pose.at) || (next.at.x - pose.at.x) * pose.facing() < -0.01 ||
                     distance(pose.at, next.at) > 1.5 * speed;
            if (!pose.turning()) least_travel = std::min(least_travel, distance(pose.at, next.at));
            visited.emplace(static_cast<int>(pose.at.x / 480), static_cast<int>((pose.at.y - range.top) / 200));
        }
        CHECK(wrong == 0);
        CHECK(least_travel > 0.7 * speed);
        CHECK(visited.size() == 16);
    }
}

TEST_CASE("reef: a looping route closes, at about the fish's own pace") {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        const int steps = 1 + random.below(round % 2 == 0 ? 300 : 6000);
        CAPTURE(steps);
        const reef::Route route(range, speed, steps, random);
        CHECK(distance(route.at(0).at, route.at(steps).at) < 1e-6);
        CHECK(route.at(0).facing() == doctest::Approx(route.at(steps).facing()));
        double fastest = 0;
        for (int step = 0; step < steps; step += 3)
            fastest = std::max(fastest, distance(route.at(step).at, route.at(step + 1).at));
        CHECK(fastest < 1.5 * speed);
        if (steps >= 2 * reef::turn_time) CHECK(fastest > 0.6 * speed);
    }
}

TEST_CASE("reef: a fish swims to food, eats, and returns to its route without a jump") {
    Random random(3);
    const reef::Stage stage({1920, 1080});
    for (int round = 0; round < 20; ++round) {
        CAPTURE(round);
        const reef::Route route(range, speed, 0, random);
        reef::Food food(stage);
        reef::Forager fish(200);
        const reef::Point pinch{route.at(0).at.x < 960 ? 700.0 : 1200.0, 300};
        food.scatter(pinch);
        reef::Food untouched = food;

        reef::Point last = route.at(0).at;
        double longest_move = 0;
        bool ate = false;
        for (int step = 1; step < 120 * reef::second; ++step) {
            food.sink();
            untouched.sink();
            fish.update(route.at(step), speed, food);
            const reef::Point now = fish.pose(route.at(step), 0).at;
            longest_move = std::max(longest_move, distance(std::exchange(last, now), now));
            ate = ate || distance(food.nearest(now).value_or(pinch), untouched.nearest(now).value_or(pinch)) > 0;
        }
        CHECK(ate);
        CHECK(longest_move < 2.6 * speed);
        CHECK(food.empty());
        CHECK(fish.settled());
    }
}

TEST_CASE("reef: a click draws the fish to it, unless it is outside the canvas") {
    const ReefSetup setup{.count = 6, .transparent = true, .sprites = {block({24, 12})}};
    const auto spread_after_click = [&](PointF at) {
        Tank tank(setup);
        tank.click(at);
        tank.run(240);
        double sum = 0;
        const std::vector<Sprite> fish = blocks_in(tank.frame());
        for (const Sprite& sprite : fish) sum += distance({sprite.area.x, sprite.area.y}, {160, 80});
        return sum / static_cast<double>(fish.size());
    };
    const double unfed = spread_after_click({-1, 60});
    CHECK(spread_after_click({160, 180}) == unfed);
    CHECK(spread_after_click({160, 60}) < 0.7 * unfed);
}

TEST_CASE("reef: a user's fish keeps its proportions and all its pixels") {
    for (const Size size : {Size{900, 100}, Size{60, 240}}) {
        Tank tank({.canvas = {1920, 1080}, .count = 1, .loop_steps = 1, .transparent = true, .sprites = {block(size)}});
        const std::vector<Sprite> slices = blocks_in(tank.frame());
        REQUIRE(!slices.empty());
        int columns = 0;
        float width = 0;
        for (const Sprite& slice : slices) {
            CHECK(slice.image->height() == size.height);
            columns += slice.image->width();
            width += slice.area.width;
        }
        CHECK(columns == size.width);
        CHECK(width / slices[0].area.height == doctest::Approx(1.0 * size.width / size.height).epsilon(0.01));
    }
}

TEST_CASE("reef: a turning fish narrows, but stays solid") {
    const reef::TurningBody body(block({100, 40}));
    int narrowest = 100;
    for (int part = 0; part <= 20; ++part) {
        const Image view = body.seen_in_turn(part / 20.0);
        const auto middle = view.row(20);
        const auto solid = std::ranges::count(middle, magenta);
        CHECK(solid >= 15);
        CHECK(std::search_n(middle.begin(), middle.end(), solid, magenta) != middle.end());
        narrowest = std::min(narrowest, view.width());
    }
    CHECK(narrowest < 40);
}

TEST_CASE("reef: the water moves by its palette alone") {
    Tank tank({.count = 0});
    const IndexedLayer before = tank.frame().layer.value_or(IndexedLayer{});
    REQUIRE(before.area == Rect{0, 0, 320, 180});
    const std::vector pixels(before.pixels, before.row(180));
    tank.run(30);
    const IndexedLayer after = tank.frame().layer.value_or(IndexedLayer{});
    CHECK(std::equal(pixels.begin(), pixels.end(), after.pixels));
    CHECK(after.palette != before.palette);
}

TEST_CASE("reef: a background replaces the water, and a transparent reef has only what swims") {
    for (const OptionValues::Value& background : {OptionValues::Value(magenta), OptionValues::Value(block({3, 50}))}) {
        Tank tank({.count = 0, .background = background});
        CHECK(!tank.frame().layer);
        CHECK(tank.picture().at(160, 2) == magenta);
        CHECK(tank.picture().at(20, 170) != magenta);
    }
    Tank empty({.count = 0, .transparent = true});
    CHECK(std::ranges::count(empty.picture().pixels(), black) > 320 * 180 * 99 / 100);
}

TEST_CASE("reef: any canvas and any fish will do") {
    for (const Size canvas : {Size{1, 1}, Size{2, 3}, Size{8192, 1}, Size{1, 8192}, Size{1001, 37}}) {
        CAPTURE(canvas);
        Tank tank({.canvas = canvas,
                   .count = 300,
                   .sprites = {block({1, 1}), block({300, 1}), block({1, 300}), Image({1, 1}, {clear})}});
        tank.click({0, 0});
        tank.run(100);
        CHECK(std::ranges::count(tank.picture().pixels(), black) == 0);
    }
}

TEST_CASE("reef: the first frame reserves room for all later ones") {
    Tank tank({.sprites = {block({600, 20})}});
    const Sprite* room = tank.frame().sprites.data();
    for (int round = 0; round < 100; ++round) {
        tank.click({160, 10});
        tank.run(9);
        CHECK(tank.frame().sprites.data() == room);
    }
}

TEST_CASE("reef: its sine is a sine") {
    for (int step = -300; step <= 300; ++step)
        CHECK(std::abs(reef::sine(step / 97.0) - std::sin(2 * std::numbers::pi * step / 97)) < 0.0012);
}

}  // namespace
}  // namespace emberfin::test
