#pragma once

#include "backends.hpp"

#include <functional>
#include <string>

namespace emberfin::test {

/// One way of getting a frame onto the screen.
struct BackendPath {
    std::string backend;
    Gpu gpu = Gpu::off;
    bool exclusive = false;
};

/// False where there is nothing to open a window on.
bool can_open_windows();

/// Runs `check` in a new window of that size on each path of this build. A path that changes the display's mode joins
/// in only for 640x480.
void for_each_path(Size size, const std::function<void(Window&, const BackendPath&)>& check);

}  // namespace emberfin::test
