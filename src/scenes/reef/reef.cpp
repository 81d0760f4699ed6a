// The two originals' techniques in one frame: an 8-bit layer of water that moves by its palette, under alpha sprites.
//
// Everything but feeding is a function of the time alone. So nothing drifts, any fraction of a step can be drawn, and
// a loop needs only a clock that wraps and periods that divide it.

#include "bubbles.hpp"
#include "scenes.hpp"
#include "school.hpp"
#include "shared_options.hpp"
#include "water.hpp"

namespace emberfin::reef {
namespace {

/// Fish are not drawn larger than this even on an 8K screen.
constexpr int longest_fish = 2048;

Image prepare_fish(const Image& picture) {
    const Rect shown = visible_bounds(picture);
    return reduced(shown.empty() ? picture : cropped(picture, shown), longest_fish);
}

/// The one colour that stands for --background, if it was given.
std::optional<Color> backdrop_color(const OptionValues& options) {
    const std::optional<Image> picture = options.picture("background");
    if (!picture) return options.color("background");
    constexpr Size samples{32, 32};
    return rgb(reduced(stretched(*picture, samples), 1).at(0, 0).argb);
}

class Reef final : public Scene {
public:
    explicit Reef(const Setup& setup) : Reef(setup, backdrop_color(setup.options), Random(setup.seed)) {}

    void update(const Input& input) override {
        if (++step_ == loop_steps_) step_ = 0;

        const Point pointer{input.pointer().x / stage_.scale(), input.pointer().y / stage_.scale()};
        if (input.pressed(Key::mouse_left) && Box{0, 0, stage_.width(), stage_.height()}.holds(pointer))
            food_.scatter(pointer);
        food_.sink();
        school_.forage(food_, static_cast<double>(step_));
    }

    void draw(Frame& frame, float fraction) const override {
        const double time = static_cast<double>(step_) + fraction;
        frame.sprites.reserve(most_sprites_);
        frame.background = background_;
        if (picture_) frame.sprites.push_back(covering(*picture_, frame.canvas));
        if (water_) water_->draw(frame, time);
        for (const Plane plane : planes) {
            if (plane == Plane::near) bubbles_.draw(frame, time);
            if (scenery_) scenery_->draw(frame, plane, time);
            if (plane == Plane::near) food_.draw(frame, fraction);
            school_.draw(frame, plane, time, fraction);
        }
    }

private:
    Reef(const Setup& setup, std::optional<Color> backdrop, Random random)
        : loop_steps_(setup.loop_steps),
          stage_(setup.canvas),
          background_(setup.options.color("background").value_or(black)),
          bubbles_(stage_, setup.loop_steps, random),
          school_(setup, stage_,
                  setup.transparent ? std::nullopt : std::optional(backdrop.value_or(Water::sunlit_haze)), random),
          food_(stage_) {
        if (!setup.transparent) {
            scenery_.emplace(setup, stage_, backdrop, random);
            picture_ = setup.options.picture("background");
            if (!backdrop) water_.emplace(setup, stage_, random);
        }
        most_sprites_ = 1 + bubbles_.sprite_count() + school_.sprite_count() + Food::most_flakes +
                        (scenery_ ? scenery_->sprite_count() : 0);
    }

    std::int64_t step_ = 0;
    int loop_steps_;
    Stage stage_;
    Color background_;
    std::optional<Image> picture_;
    std::optional<Water> water_;
    std::optional<Scenery> scenery_;
    Bubbles bubbles_;
    School school_;
    Food food_;
    /// Reserved at once, so that no later frame allocates.
    std::size_t most_sprites_ = 0;
};

}  // namespace
}  // namespace emberfin::reef

namespace emberfin {

SceneInfo reef_scene() {
    return {.name = "reef",
            .summary = "The aquarium remastered: a sunlit coral reef with schools of fish",
            .layers = Layers::both,
            .steps_per_second = reef::second,
            .loop_seconds = 24,
            .filter = Filter::smooth,
            .follows_window = true,
            .options = aquarium_options(reef::School::company, "", reef::prepare_fish),
            .create = create_scene<reef::Reef>};
}

}  // namespace emberfin
