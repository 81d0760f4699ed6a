#pragma once

#include "blaze/byte_map.hpp"
#include "draw_scene.hpp"
#include "pixels.hpp"
#include "scenes.hpp"

#include <algorithm>
#include <memory>
#include <optional>

namespace emberfin::test {

struct BlazeSetup {
    Size canvas = {160, 90};
    std::uint32_t seed = 0;
    double height = 0.75;
    double wind = 0;
    std::optional<Image> burn = {};
    int loop_steps = 0;
};

/// The scene `blaze`, settled, with the input that it is given.
class SettledBlaze {
public:
    explicit SettledBlaze(const BlazeSetup& with) : canvas_(with.canvas) {
        Setup setup = {.canvas = with.canvas, .seed = with.seed, .loop_steps = with.loop_steps};
        setup.options.set("palette", Palette{});
        setup.options.set("height", with.height);
        setup.options.set("wind", with.wind);
        setup.options.set("burn", with.burn ? OptionValues::Value(*with.burn) : OptionValues::Value());
        scene_ = info_.create(setup);
        run(info_.warm_up_steps);
    }

    void run(int steps) {
        for (int step = 0; step < steps; ++step) {
            scene_->update(input);
            input.end_step();
        }
    }

    /// The whole canvas, with index 0 where the layer leaves off.
    [[nodiscard]] ByteMap indices() const {
        Frame frame;
        draw_scene(*scene_, info_, canvas_, 0, frame);
        ByteMap map(canvas_);
        std::ranges::copy(indices_of(frame), map.bytes.begin());
        return map;
    }

    Input input;

private:
    SceneInfo info_ = blaze_scene();
    Size canvas_;
    std::unique_ptr<Scene> scene_;
};

/// The share of `area` that is clearly alight, from 0 to 1.
inline double lit_share(const ByteMap& map, Rect area) {
    std::ptrdiff_t lit = 0;
    for (int y = area.y; y < area.bottom(); ++y)
        lit += std::count_if(map[y] + area.x, map[y] + area.right(), [](int index) { return index > 24; });
    return static_cast<double>(lit) / static_cast<double>(area.size().area());
}

}  // namespace emberfin::test
