#pragma once

#include "program.hpp"

#include <emberfin/image.hpp>

#include <functional>
#include <optional>

namespace emberfin::test {

/// A private Xvfb, which DISPLAY names until destruction. The user's own config file is hidden meanwhile.
class XDisplay {
public:
    /// Whether Xvfb and xdotool are installed.
    static bool available();

    explicit XDisplay(Size size = {1024, 768}, int depth = 24);
    XDisplay(const XDisplay&) = delete;
    XDisplay& operator=(const XDisplay&) = delete;
    ~XDisplay();

    /// The screen's own memory: what a person would see. Needs a depth of 24.
    [[nodiscard]] Image screenshot() const;
    [[nodiscard]] const ScratchFolder& config_home() const { return folder_; }

private:
    ScratchFolder folder_;
    Process server_;
    std::optional<ScopedVariable> display_;
    ScopedVariable driver_{"SDL_VIDEODRIVER", "x11"};
    ScopedVariable config_home_{"XDG_CONFIG_HOME", folder_ / "."};
};

/// Runs xdotool, and returns what it printed. Throws if it fails.
std::string xdotool(const Arguments& arguments);

/// The id of the visible window with that in its title, once there is one.
std::string find_window(const std::string& title);

/// Where a window is on the screen.
Rect window_area(const std::string& id);

/// Tries until `condition` holds. False if it still does not after half a minute.
bool eventually(const std::function<bool()>& condition);

}  // namespace emberfin::test
