#include "played_scene.hpp"

#include "compositor.hpp"
#include "draw_scene.hpp"
#include "scene_options.hpp"

namespace emberfin::test {

PlayedScene::PlayedScene(SceneInfo info, Setup setup, const std::map<std::string, std::string>& options)
    : info_(std::move(info)), canvas_(setup.canvas) {
    GivenOptions given;
    for (const auto& [name, value] : options) given[name] = {name, {value}};
    std::vector<std::filesystem::path> inputs;
    setup.options = read_scene_options(info_, given, {}, inputs);
    scene_ = info_.create(setup);
}

PlayedScene& PlayedScene::step(int count, const Input& input) {
    for (; count > 0; --count) scene_->update(input);
    return *this;
}

const Frame& PlayedScene::frame(float fraction) {
    draw_scene(*scene_, info_, canvas_, fraction, frame_);
    return frame_;
}

Image PlayedScene::picture(float fraction) {
    return compose(frame(fraction), canvas_, {.filter = info_.filter});
}

}  // namespace emberfin::test
