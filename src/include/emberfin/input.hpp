#pragma once

#include <emberfin/geometry.hpp>

#include <bitset>
#include <cstddef>

namespace emberfin {

// clang-format off
/// Keys and mouse buttons. Escape, Space, Tab, F11 and F12 belong to the runner and never reach a scene.
/// Letters follow the keyboard's layout.
enum class Key {
    left, right, up, down, enter, backspace, shift, control,
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
    mouse_left, mouse_middle, mouse_right,
    escape, space, tab, f11, f12,
    other,
};
// clang-format on

/// The keyboard and the mouse as one step sees them. Recordings and screensavers get no input.
class Input {
public:
    /// The mouse in canvas pixels. It is outside the canvas over the black bars, and may be during a drag.
    [[nodiscard]] PointF pointer() const { return pointer_; }
    /// Down now, or pressed since the last step, so that a quick tap is never lost.
    [[nodiscard]] bool held(Key key) const { return down_[index(key)] || pressed(key); }
    /// Went down since the last step.
    [[nodiscard]] bool pressed(Key key) const { return pressed_[index(key)]; }

    // The runner, or a test of a scene, feeds the state with these.
    void move_pointer(PointF to) { pointer_ = to; }
    void press(Key key) { down_[index(key)] = pressed_[index(key)] = true; }
    void release(Key key) { down_[index(key)] = false; }
    void release_all() { down_.reset(); }
    void end_step() { pressed_.reset(); }

private:
    static constexpr std::size_t key_count = static_cast<std::size_t>(Key::other) + 1;
    static std::size_t index(Key key) { return static_cast<std::size_t>(key); }

    PointF pointer_;
    std::bitset<key_count> down_;
    std::bitset<key_count> pressed_;
};

}  // namespace emberfin
