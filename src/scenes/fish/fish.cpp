#include "assets.hpp"
#include "fish/school.hpp"
#include "scenes.hpp"
#include "shared_options.hpp"

namespace emberfin {
namespace {

Image as_texture(const Image& picture) {
    return stretched(picture, {128, 128});
}

std::vector<Image> built_in_pictures() {
    const auto load = [](const char* name, std::uint32_t key) {
        return as_texture(load_asset(name, {ColorKey::Mode::exact, rgb(key)}));
    };
    return {load("fish/fish1.bmp", 0x00FF00), load("fish/fish2.bmp", 0xFF0000), load("fish/fish3.bmp", 0x00FF00),
            load("fish/fish4.bmp", 0x00FF00)};
}

class Aquarium final : public Scene {
public:
    explicit Aquarium(const Setup& setup)
        : water_(setup.options.color("background").value_or(black)),
          backdrop_(setup.transparent ? std::nullopt : setup.options.picture("background")),
          loop_steps_(setup.loop_steps) {
        const auto given = setup.options.sprites("sprite");
        pictures_ = given.empty() ? built_in_pictures() : std::vector(given.begin(), given.end());

        Random random(setup.seed);
        const auto size = static_cast<float>(setup.options.number("fish-size"));
        school_.resize(setup.options.integer("count"));
        for (Fish& fish : school_) {
            fish = Fish::spawn(random, static_cast<int>(pictures_.size()));
            fish.scale *= size;
            if (loop_steps_ > 0) patrols_.emplace_back(fish, loop_steps_);
        }
    }

    void update(const Input& /*input*/) override {
        if (loop_steps_ > 0)
            loop_step_ = (loop_step_ + 1) % loop_steps_;
        else
            for (Fish& fish : school_) fish.swim();
    }

    void draw(Frame& frame, float fraction) const override {
        frame.background = water_;
        if (backdrop_) frame.sprites.push_back(covering(*backdrop_, frame.canvas));
        const float half_width = static_cast<float>(frame.canvas.width) / 2;
        const float half_height = static_cast<float>(frame.canvas.height) / 2;
        const std::size_t first = frame.sprites.size();
        frame.sprites.resize(first + school_.size());
        const double progress = loop_steps_ > 0 ? (loop_step_ + double{fraction}) / loop_steps_ : 0;
        for (std::size_t i = 0; i < school_.size(); ++i) {
            const Fish& fish = school_[i];
            const Pose pose = loop_steps_ > 0 ? patrols_[i].pose(progress) : fish.pose(fraction);
            frame.sprites[first + i] = {&pictures_[fish.kind],
                                        {(pose.x + 0.5F) * half_width, (1.5F - fish.y - fish.scale) * half_height,
                                         fish.scale * half_width, fish.scale * half_height},
                                        pose.faces_left};
        }
    }

private:
    Color water_;
    std::optional<Image> backdrop_;
    std::vector<Image> pictures_;
    std::vector<Fish> school_;
    std::vector<Patrol> patrols_;
    int loop_steps_;
    int loop_step_ = 0;
};

}  // namespace

SceneInfo fish_scene() {
    return {.name = "fish",
            .summary = "The Direct3D 8 sprite aquarium, step for step",
            .layers = Layers::sprites,
            .steps_per_second = 10,
            .loop_seconds = 24,
            .options = aquarium_options(10, "103060", as_texture),
            .create = create_scene<Aquarium>};
}

}  // namespace emberfin
