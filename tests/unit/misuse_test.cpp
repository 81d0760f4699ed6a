// What the author of a scene hears when it breaks the rules.

#include "draw_scene.hpp"
#include "option_table.hpp"
#include "support/check.hpp"

#include <limits>

using namespace emberfin;
using namespace emberfin::test;

namespace {

class Fixed final : public Scene {
public:
    explicit Fixed(Frame frame) : frame_(std::move(frame)) {}
    void update(const Input& /*input*/) override {}
    void draw(Frame& frame, float /*fraction*/) const override { frame = frame_; }

private:
    Frame frame_;
};

std::string complaint(Frame drawn, Layers layers = Layers::both) {
    drawn.canvas = {4, 4};
    Frame frame;
    return message_of<std::invalid_argument>([&] {
        draw_scene(Fixed(drawn), {.name = "mine", .layers = layers}, {4, 4}, 0, frame);
    });
}

std::string complaint_about(const std::vector<SceneInfo>& scenes) {
    return message_of<std::invalid_argument>([&] { option_table({.name = "demo", .scenes = scenes}); });
}

}  // namespace

TEST_CASE("a bad layer") {
    const std::array<std::uint8_t, 16> pixels{};
    CHECK(complaint({.layer = {{pixels.data(), 4, {0, 0, 4, 4}}}}).empty());
    CHECK(complaint({.layer = {{nullptr, 0, {0, 4, 4, 0}}}}).empty());
    CHECK(contains(complaint({.layer = {{pixels.data(), -3, {0, 0, 4, 4}}}}), "'mine' drew a layer whose pitch, -3,"));
    CHECK(contains(complaint({.layer = {{pixels.data(), 4, {1, 0, 4, 4}}}}), "not inside the 4x4 canvas"));
    CHECK(contains(complaint({.layer = {{nullptr, 4, {0, 0, 4, 4}}}}), "no pixels"));
    CHECK(contains(complaint({.layer = {{pixels.data(), 4, {0, 0, 4, 4}}}}, Layers::sprites), "does not declare"));
}

TEST_CASE("a bad sprite") {
    const Image dot({1, 1}, {black});
    using Limits = std::numeric_limits<float>;
    CHECK(complaint({.sprites = {{&dot, {-9, 0, 1, 0}}}}).empty());
    CHECK(contains(complaint({.sprites = {{&dot}, {&dot, {0, Limits::quiet_NaN(), 1, 1}}}}),
                   "sprite 1 with a coordinate"));
    CHECK(contains(complaint({.sprites = {{&dot, {0, 0, Limits::infinity(), 1}}}}), "infinite"));
    CHECK(contains(complaint({.sprites = {{&dot, {0, 0, -1, 1}}}}), "negative size"));
    CHECK(contains(complaint({.sprites = {{nullptr}}}), "no image"));
    CHECK(contains(complaint({.sprites = {{&dot}}}, Layers::indexed), "does not declare"));
}

TEST_CASE("a bad image") {
    CHECK_THROWS_WITH(Image({2, 2}, {black}), "an image of 2x2 needs 4 pixels, not 1");
    CHECK_THROWS_AS(Image({0, 1}, {}), std::invalid_argument);
    CHECK_THROWS_AS(cropped(Image({1, 1}, {black}), {0, 0, 2, 1}), std::invalid_argument);
}

TEST_CASE("a bad declaration") {
    const auto create = [](const Setup& /*setup*/) { return std::make_unique<Fixed>(Frame{}); };
    const SceneInfo good{.name = "a", .options = {{.name = "heat", .initial = "1"}}, .create = create};
    CHECK(complaint_about({good}).empty());
    CHECK(contains(complaint_about({}), "at least one scene"));
    CHECK(contains(complaint_about({good, good}), "a name of its own"));
    CHECK(contains(complaint_about({{.name = "a"}}), "`create`"));
    CHECK(contains(complaint_about({{.name = "a", .steps_per_second = 0, .create = create}}), "steps_per_second"));
    CHECK(contains(complaint_about({{.name = "a", .options = {{.name = "heat"}}, .create = create}}), "`initial`"));
    CHECK(contains(complaint_about({{.name = "a", .options = {{.name = "speed", .initial = "1"}}, .create = create}}),
                   "'speed', which already has another meaning"));
    CHECK(contains(complaint_about({good, {.name = "b", .options = {{"heat", Option::Kind::color}}, .create = create}}),
                   "'heat', which already has another meaning"));
}

TEST_CASE("asking for the wrong option") {
    OptionValues values;
    values.set("heat", 2.0);
    CHECK(values.integer("heat") == 2);
    CHECK_THROWS_WITH(std::ignore = values.number("haet"), "the scene declares no option 'haet'");
    CHECK_THROWS_WITH(std::ignore = values.palette("heat"), "the option 'heat' does not hold a palette");
}
