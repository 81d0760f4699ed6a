#include "compositor.hpp"
#include "support/pixels.hpp"
#include "support/simd_targets.hpp"

#include <cmath>
#include <deque>

using namespace emberfin;
using namespace emberfin::test;

namespace {

/// Premultiplied blue, green, red and alpha, from 0 to 255.
using Light = std::array<double, 4>;

Light light_of(Color color) {
    const double share = color.alpha() / 255.0;
    return {color.blue() * share, color.green() * share, color.red() * share, 255 * share};
}

/// The colour at (u, v) of a picture of that size.
template <class ColorAt> Light sample(ColorAt color_at, Size size, double u, double v, Filter filter) {
    const auto texel = [&](double x, double y) {
        return light_of(color_at(std::clamp(static_cast<int>(std::floor(x)), 0, size.width - 1),
                                 std::clamp(static_cast<int>(std::floor(y)), 0, size.height - 1)));
    };
    if (filter == Filter::nearest) return texel(u, v);
    const double across = u - 0.5 - std::floor(u - 0.5);
    const double down = v - 0.5 - std::floor(v - 0.5);
    Light sum{};
    for (int corner = 0; corner < 4; ++corner) {
        const bool right = corner % 2 == 1;
        const bool below = corner >= 2;
        const Light light = texel(u + (right ? 0.5 : -0.5), v + (below ? 0.5 : -0.5));
        for (int c = 0; c < 4; ++c) sum[c] += light[c] * (right ? across : 1 - across) * (below ? down : 1 - down);
    }
    return sum;
}

/// The painter's algorithm for one point of the canvas, in doubles.
Color plain_color(const Frame& frame, double x, double y, Filter filter) {
    Light light = light_of(frame.background);
    if (const auto& layer = frame.layer;
        layer && x >= layer->area.x && x < layer->area.right() && y >= layer->area.y && y < layer->area.bottom())
        light = sample([&](int u, int v) { return layer->palette[layer->row(v)[u]]; }, layer->area.size(),
                       x - layer->area.x, y - layer->area.y, filter);
    for (const Sprite& sprite : frame.sprites) {
        const double u = (x - sprite.area.x) / sprite.area.width;
        const double v = (y - sprite.area.y) / sprite.area.height;
        if (u < 0 || u >= 1 || v < 0 || v >= 1) continue;
        const Image& image = *sprite.image;
        constexpr double tie = 1.0 / 1024;
        const Light front =
            sample([&](int i, int j) { return image.at(i, j); }, image.size(),
                   (sprite.mirrored ? 1 - u : u) * image.width() + tie, v * image.height() + tie, filter);
        for (int c = 0; c < 4; ++c) light[c] = front[c] + light[c] * (1 - front[3] / 255);
    }
    const auto byte = [&](int channel) { return static_cast<int>(std::lround(light[channel])); };
    return rgb(byte(2), byte(1), byte(0));
}

Image plain_picture(const Frame& frame, Size size, View view) {
    const Rect port = viewport_for(frame.canvas, size, view.scaling);
    return make_image(size, [&](int x, int y) {
        if (x < port.x || x >= port.right() || y < port.y || y >= port.bottom()) return black;
        return plain_color(frame, (x - port.x + 0.5) * frame.canvas.width / port.width,
                           (y - port.y + 0.5) * frame.canvas.height / port.height, view.filter);
    });
}

class RandomFrames {
public:
    RandomFrames(Random& random, Alpha alpha, int largest_image) : random_(random) {
        frame_.canvas = {1 + random.below(120), 1 + random.below(90)};
        frame_.background = random_color(random);
        for (int i = 0; i < 3; ++i)
            images_.push_back(
                random_image(random, {1 + random.below(largest_image), 1 + random.below(largest_image)}, alpha));
    }

    /// Sprites have sides of at least `least_side` canvas pixels.
    const Frame& next(int most_sprites, float least_side) {
        const auto [width, height] = frame_.canvas;
        frame_.layer.reset();
        if (random_.below(2) == 0) {
            const int x = random_.below(2) * random_.below(width);
            const int y = random_.below(height);
            const Rect area{x, y, 1 + random_.below(width - x), 1 + random_.below(height - y)};
            const int padding = random_.below(3);
            frame_.layer = layer_.emplace(random_, area, padding, random_.below(2) == 0).layer;
        }
        frame_.sprites.resize(random_.below(most_sprites + 1));
        const auto up_to = [&](int limit) { return static_cast<float>(random_.unit() * limit); };
        for (Sprite& sprite : frame_.sprites)
            sprite = {&images_[random_.below(3)],
                      {up_to(width + 30) - 30, up_to(height + 30) - 30, least_side + up_to(50), least_side + up_to(50)},
                      random_.below(2) == 0};
        return frame_;
    }

private:
    Random& random_;
    std::deque<Image> images_;
    std::optional<RandomLayer> layer_;
    Frame frame_;
};

void check_against_plain(const Frame& frame, Size size, View view, int tolerance) {
    const Image plain = plain_picture(frame, size, view);
    const Image best = compose(frame, size, view);
    // Single precision may land on the other side of a texel's edge, for one column or row of a sprite.
    CHECK(agreement(best, plain, tolerance) > 0.99);
    for_each_simd_target([&] { CHECK(agreement(compose(frame, size, view), best) == 1); });
}

}  // namespace

TEST_CASE("point sampling agrees with the painter's algorithm, on every instruction set") {
    Random random(11);
    for (int round = 0; round < 60; ++round) {
        CAPTURE(round);
        const Alpha alpha = round % 3 == 0 ? Alpha::partial : round % 3 == 1 ? Alpha::keyed : Alpha::opaque;
        RandomFrames frames(random, alpha, round % 4 == 0 ? 300 : 40);
        const Frame& frame = frames.next(20, 0);
        const Size size = round % 5 == 0 ? frame.canvas : Size{30 + random.below(120), 30 + random.below(70)};
        check_against_plain(frame, size, {static_cast<Scaling>(random.below(3))}, alpha == Alpha::partial ? 3 : 0);
    }
}

TEST_CASE("so does smooth sampling") {
    Random random(12);
    for (int round = 0; round < 25; ++round) {
        CAPTURE(round);
        RandomFrames frames(random, round % 2 == 0 ? Alpha::partial : Alpha::keyed, 24);
        const Frame& frame = frames.next(8, 13);
        check_against_plain(frame, {frame.canvas.width + random.below(40), frame.canvas.height + random.below(40)},
                            {Scaling::stretch, Filter::smooth}, 4);
    }
}

TEST_CASE("a smooth sprite that is much reduced shows the mean of its texels") {
    const Image stripes = make_image({256, 256}, [](int x, int) { return x % 2 == 0 ? rgb(0xFFFFFF) : black; });
    const Frame frame{.canvas = {13, 13}, .sprites = {{&stripes, {0, 0, 13, 13}}}};
    const Image grey = make_image(frame.canvas, [](int, int) { return rgb(0x808080); });
    CHECK(agreement(compose(frame, frame.canvas, {.filter = Filter::smooth}), grey) == 1);
}

TEST_CASE("painting only what changed gives the whole picture, and reports every change") {
    Random random(13);
    for (int round = 0; round < 15; ++round) {
        RandomFrames frames(random, round % 2 == 0 ? Alpha::partial : Alpha::keyed, 40);
        const Size size{1 + random.below(200), 1 + random.below(120)};
        const View view{Scaling::fit, round % 3 == 0 ? Filter::smooth : Filter::nearest};
        const int stride = size.width + random.below(5);
        std::vector<Pixel> surface(Size{stride, size.height}.area(), 0x12345678);
        std::vector<Color> screen(size.area());
        Compositor compositor;
        for (int step = 0; step < 20; ++step) {
            const Frame& frame = frames.next(4, 0);
            for (const Rect area : compositor.paint(frame, view, {surface.data(), stride, size})) {
                REQUIRE(enclose(area, whole(size)) == whole(size));
                for (int y = area.y; y < area.bottom(); ++y)
                    for (int x = area.x; x < area.right(); ++x) screen[y * size.width + x] = {surface[y * stride + x]};
            }
            REQUIRE(agreement({size, screen}, compose(frame, size, view)) == 1);
        }
    }
}

TEST_CASE("a new image in each frame is never taken for a dead one") {
    Random random(15);
    std::vector<Color> surface(40 * 40);
    Compositor compositor;
    for (int round = 0; round < 100; ++round) {
        const Image image = random_image(random, {64, 64}, Alpha::keyed);
        const Frame frame{.canvas = {40, 40}, .sprites = {{&image, {5, 5, 30, 30}}}};
        const View view{.filter = Filter::smooth};
        const Image expected = compose(frame, frame.canvas, view);
        compositor.paint(frame, view, {&surface.front().argb, 40, frame.canvas});
        REQUIRE(agreement({frame.canvas, surface}, expected) == 1);
    }
}

TEST_CASE("a small sprite that moves changes a small area") {
    Random random(14);
    const Image image = random_image(random, {16, 16}, Alpha::opaque);
    Frame frame{.canvas = {640, 480}, .sprites = {{&image, {100, 100, 16, 16}}}};
    std::vector<Pixel> surface(frame.canvas.area());
    Compositor compositor;
    const auto painted_area = [&] {
        std::size_t area = 0;
        for (const Rect rect : compositor.paint(frame, {}, {surface.data(), 640, frame.canvas}))
            area += rect.size().area();
        return area;
    };
    CHECK(painted_area() == surface.size());
    frame.sprites[0].area.x += 3;
    CHECK(painted_area() <= 32 * 16);
    compositor.invalidate();
    CHECK(painted_area() == surface.size());
}

TEST_CASE("a clear background stays clear, and keeps a sprite's own alpha") {
    const Image misty = make_image({1, 1}, [](int, int) { return rgba(255, 0, 255, 51); });
    const Image picture = compose({.canvas = {2, 1}, .background = clear, .sprites = {{&misty, {0, 0, 1, 1}}}}, {2, 1});
    CHECK(picture.at(0, 0) == rgba(255, 0, 255, 51));
    CHECK(picture.at(1, 0) == clear);
}

TEST_CASE("sprites of extreme sizes are drawn or dropped, and nothing overflows") {
    const Image dot = make_image({3, 3}, [](int, int) { return rgb(0xFFFFFF); });
    for (const Filter filter : {Filter::nearest, Filter::smooth}) {
        const auto centre_after = [&](RectF area) {
            return compose({.canvas = {9, 9}, .sprites = {{&dot, area}}}, {9, 9}, {.filter = filter}).at(4, 4);
        };
        CHECK(centre_after({-1e8F, -1e8F, 2e8F, 2e8F}) == rgb(0xFFFFFF));
        CHECK(centre_after({4.5F, 4.5F, 1e-4F, 1e-4F}) == rgb(0xFFFFFF));
        CHECK(centre_after({4.5F, 4.5F, 1e-42F, 1e-42F}) == black);
        CHECK(centre_after({4, 4, 0, 0}) == black);
    }
}
