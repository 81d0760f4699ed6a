#include "stage.hpp"

#include "draw_scene.hpp"

#include <utility>

namespace emberfin {
namespace {

/// Beyond this an 8-bit layer costs more than its detail shows. Sprites keep the window's resolution regardless.
constexpr Size finest_canvas = {1920, 1200};
constexpr std::chrono::milliseconds resize_pause(250);

}  // namespace

Size canvas_for_window(Size window) {
    for (int divisor = 1;; ++divisor) {
        const Size canvas{(window.width + divisor - 1) / divisor, (window.height + divisor - 1) / divisor};
        if (canvas.area() <= finest_canvas.area()) return canvas;
    }
}

Stage::Stage(Window& window, const Settings& settings, std::uint32_t seed_offset)
    : window_(&window),
      info_(settings.scene),
      setup_(settings.setup),
      view_(settings.view),
      follows_window_(settings.follows_window),
      window_size_(window.size()) {
    setup_.seed += seed_offset;
    // Such a canvas has the window's shape to within a pixel, which is not worth a black bar.
    if (follows_window_) view_.scaling = Scaling::stretch;
    build(settings.timing.start.value_or(0));
}

void Stage::build(std::int64_t start) {
    if (follows_window_) setup_.canvas = canvas_for_window(window_size_);
    const std::unique_ptr<Scene> before = std::exchange(scene_, info_->create(setup_));
    if (before) scene_->take_over(*before);
    unsettled_steps_ = start;
    drawn_fraction_.reset();
}

void Stage::update(const Input& input) {
    scene_->update(input);
    drawn_fraction_.reset();
}

void Stage::move_pointer(PointF to) {
    const Rect viewport = viewport_for(setup_.canvas, window_->size(), view_.scaling);
    const auto on_canvas = [](float position, int start, int shown, int canvas) {
        return (position - static_cast<float>(start)) * static_cast<float>(canvas) / static_cast<float>(shown);
    };
    input_.move_pointer({on_canvas(to.x, viewport.x, viewport.width, setup_.canvas.width),
                         on_canvas(to.y, viewport.y, viewport.height, setup_.canvas.height)});
}

bool Stage::settle(Clock::time_point deadline) {
    for (; unsettled_steps_ > 0 && Clock::now() < deadline; --unsettled_steps_) update({});
    return unsettled_steps_ == 0;
}

void Stage::step(std::int64_t count) {
    for (; count > 0; --count) {
        update(input_);
        input_.end_step();
    }
}

bool Stage::follow_window(Clock::time_point now) {
    if (!follows_window_) return false;
    if (const Size size = window_->size(); size != window_size_) {
        window_size_ = size;
        resized_at_ = now;
    }
    if (now - resized_at_ < resize_pause || canvas_for_window(window_size_) == setup_.canvas) return false;
    build(info_->warm_up_steps);
    return true;
}

const Frame& Stage::frame_at(float fraction) {
    if (drawn_fraction_ != fraction) draw_scene(*scene_, *info_, setup_.canvas, fraction, frame_);
    drawn_fraction_ = fraction;
    return frame_;
}

bool Stage::present(float fraction) {
    return window_->present(frame_at(fraction), view_);
}

Image Stage::capture(float fraction) {
    return window_->capture(frame_at(fraction), view_);
}

}  // namespace emberfin
