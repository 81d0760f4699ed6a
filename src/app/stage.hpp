#pragma once

#include "pacer.hpp"
#include "settings.hpp"

namespace emberfin {

/// The canvas of a scene that follows its window: the window's pixels, divided by a whole number if they are many.
Size canvas_for_window(Size window);

/// One window and the scene that plays in it. The window must outlive it.
class Stage {
public:
    /// `seed_offset` gives each display of a screensaver a scene of its own.
    Stage(Window& window, const Settings& settings, std::uint32_t seed_offset);

    [[nodiscard]] Input& input() { return input_; }
    /// From the window's pixels.
    void move_pointer(PointF to);

    /// Takes the steps that must come before the next frame, until `deadline`. True once none is left.
    bool settle(Clock::time_point deadline);
    void step(std::int64_t count);

    /// Rebuilds a scene that follows its window, once the window has kept a new size for a moment. True if it did.
    bool follow_window(Clock::time_point now);

    bool present(float fraction);
    Image capture(float fraction);

private:
    void build(std::int64_t start);
    void update(const Input& input);
    const Frame& frame_at(float fraction);

    Window* window_;
    const SceneInfo* info_;
    Setup setup_;
    View view_;
    bool follows_window_;
    Size window_size_;
    Clock::time_point resized_at_;

    std::unique_ptr<Scene> scene_;
    std::int64_t unsettled_steps_ = 0;
    Input input_;
    Frame frame_;
    /// Set while `frame_` is up to date, so that offering it to a hidden window costs nothing.
    std::optional<float> drawn_fraction_;
};

}  // namespace emberfin
