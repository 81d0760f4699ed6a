#pragma once

#include "viewport.hpp"
#include "win32.hpp"

#include <emberfin/frame.hpp>

#include <memory>
#include <string>

namespace emberfin {

/// Where a presenter draws.
struct Output {
    HWND window = nullptr;
    HMONITOR monitor = nullptr;
    /// The client area or, with `exclusive`, the display mode.
    Size size = {};
    bool exclusive = false;
    bool vsync = true;
};

/// One of the three ways to put a frame on the screen. Any call may throw a DirectXError; if that is a loss, the next
/// `draw` tries to recover.
class Presenter {
public:
    Presenter() = default;
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;
    virtual ~Presenter() = default;

    [[nodiscard]] virtual std::string name() const = 0;

    /// Draws into the back buffer, which first takes that size.
    virtual void draw(const Frame& frame, View view, Size size) = 0;
    /// The back buffer as `draw` left it.
    virtual Image read() = 0;
    /// Shows the back buffer. `exposed` means that the window has lost what it showed before.
    virtual void show(bool exposed) = 0;
    /// Waits until the device is idle.
    virtual void finish() = 0;
};

std::unique_ptr<Presenter> open_directdraw_windowed(const Output& output);
std::unique_ptr<Presenter> open_directdraw_exclusive(const Output& output);
std::unique_ptr<Presenter> open_direct3d8(const Output& output);

}  // namespace emberfin
