#pragma once

#include <emberfin/scene.hpp>

#include <functional>
#include <utility>

namespace emberfin::test {

/// Fills a frame for a step. `room` is for the layer's pixels, and outlives the frame.
using DrawStep = std::function<void(Frame& frame, int step, std::vector<std::uint8_t>& room)>;

/// A scene that is nothing but a function of its step. It claims to loop.
inline SceneInfo drawn_scene(const DrawStep& draw) {
    class Drawn final : public Scene {
    public:
        explicit Drawn(DrawStep draw_step) : draw_(std::move(draw_step)) {}
        void update(const Input& /*input*/) override { ++step_; }
        void draw(Frame& frame, float /*fraction*/) const override { draw_(frame, step_, room_); }

    private:
        DrawStep draw_;
        int step_ = 0;
        mutable std::vector<std::uint8_t> room_;
    };
    return {.name = "drawn", .layers = Layers::both, .loop_seconds = 1, .create = [draw](const Setup&) {
                return std::make_unique<Drawn>(draw);
            }};
}

}  // namespace emberfin::test
