#include "viewport.hpp"
#include "stage.hpp"
#include "support/check.hpp"

#include <emberfin/random.hpp>

#include <cstdlib>

using namespace emberfin;

TEST_CASE("the three ways to scale") {
    CHECK(viewport_for({640, 480}, {1920, 1080}, Scaling::fit) == Rect{240, 0, 1440, 1080});
    CHECK(viewport_for({640, 480}, {1920, 1080}, Scaling::integer) == Rect{320, 60, 1280, 960});
    CHECK(viewport_for({640, 480}, {1920, 1080}, Scaling::stretch) == Rect{0, 0, 1920, 1080});
    CHECK(viewport_for({640, 480}, {320, 400}, Scaling::integer) == Rect{0, 80, 320, 240});
}

TEST_CASE("a fitted picture is centred, touches two sides, and is never empty") {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        const auto side = [&] { return 1 + random.below(random.below(2) == 0 ? 20 : max_side); };
        const Size canvas{side(), side()};
        const Size target{side(), side()};
        const Rect port = viewport_for(canvas, target, Scaling::fit);
        REQUIRE_FALSE(port.empty());
        REQUIRE(enclose(port, whole(target)) == whole(target));
        REQUIRE((port.width == target.width || port.height == target.height));
        REQUIRE(std::abs(port.x + port.right() - target.width) <= 1);
        REQUIRE(std::abs(port.y + port.bottom() - target.height) <= 1);
    }
}

TEST_CASE("a canvas that follows its window keeps its shape and a bounded cost") {
    CHECK(canvas_for_window({1920, 1080}) == Size{1920, 1080});
    CHECK(canvas_for_window({1080, 1920}) == Size{1080, 1920});
    CHECK(canvas_for_window({3840, 2160}) == Size{1920, 1080});
    CHECK(canvas_for_window({1, 1}) == Size{1, 1});
}
