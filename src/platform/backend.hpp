#pragma once

#include "viewport.hpp"

#include <emberfin/error.hpp>
#include <emberfin/frame.hpp>
#include <emberfin/input.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace emberfin {

enum class Gpu { automatic, on, off };

struct WindowOptions {
    enum class Role {
        ordinary,     ///< resizable, and may go full screen
        screensaver,  ///< covers its display, above all else, with no cursor
        embedded,     ///< fills `host` and follows it. It takes no input, and sends `quit` when the host is gone
    };

    std::string title = {};
    /// May be empty.
    std::function<Image()> icon = {};
    Role role = Role::ordinary;
    /// In the desktop's units, so a HiDPI display gives more pixels. With `exclusive`, the display mode.
    Size size = {640, 480};
    /// An index below `Backend::display_count`; 0 is the primary display.
    int display = 0;
    bool fullscreen = false;
    bool exclusive = false;
    /// The native handle of another program's window. 0 is the root window.
    std::uint64_t host = 0;
    Gpu gpu = Gpu::automatic;
    bool vsync = true;
    /// Whether the first scene has sprites: a hint for `Gpu::automatic`. Every window can draw every frame.
    bool has_sprites = false;
};

/// Letters, digits and buttons each stand in order.
constexpr Key key_after(Key first, int count) {
    return static_cast<Key>(static_cast<int>(first) + count);
}

struct Event {
    enum class Type {
        quit,
        key_down,  ///< a key or a mouse button; not sent again while it is held
        key_up,
        pointer_moved,  ///< also sent before a button's `key_down` if the position is news
        focus_lost,
        focus_gained,
        redraw,  ///< a window was uncovered, restored or resized, or its device came back
    };

    Type type = Type::redraw;
    Key key = Key::other;
    bool alt = false;
    /// For `pointer_moved`: in the window's pixels, and on the whole desktop.
    PointF pointer = {};
    PointF desktop_pointer = {};
};

/// Shows frames. It holds nothing that it cannot rebuild from the next one, so a lost device is only a skipped frame.
/// Frames arrive validated.
class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    /// What draws, for `--stats`: "surface", "opengl", "directdraw", "direct3d8" and so on.
    [[nodiscard]] virtual std::string renderer() const = 0;
    /// In pixels; at least 1x1.
    [[nodiscard]] virtual Size size() const = 0;
    /// Of the display that the window is on, in hertz. 0 if unknown.
    [[nodiscard]] virtual double refresh_rate() const = 0;

    /// False if nothing could be shown (hidden, minimised, device lost): the caller sleeps and tries again.
    virtual bool present(const Frame& frame, View view) = 0;
    /// Draws as `present` does, and reads the real target back before the swap. The result is opaque.
    virtual Image capture(const Frame& frame, View view) = 0;
    /// Returns once all that was presented has really been drawn.
    virtual void finish() = 0;

    virtual void toggle_fullscreen() = 0;
};

/// A connection to the window system. It must outlive its windows.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    [[nodiscard]] virtual int display_count() const = 0;
    virtual std::unique_ptr<Window> open(const WindowOptions& options) = 0;

    /// The next event of any window. Sleeps for up to `patience` if there is none; zero only looks.
    /// Windows and macOS do not return while the user drags or resizes a window. Meanwhile this calls `keep_drawing`
    /// whenever it can, and throws afterwards whatever that threw.
    virtual std::optional<Event> next_event(std::chrono::nanoseconds patience,
                                            const std::function<void()>& keep_drawing) = 0;
};

}  // namespace emberfin
