#pragma once

#include "backend.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace emberfin {

struct BackendInfo {
    std::string_view name;
    std::string_view summary;
    /// Null if this build lacks the backend; `summary` then says what it needs.
    std::unique_ptr<Backend> (*open)();
    bool changes_display_mode;
};

/// In the order that `auto` tries them.
std::span<const BackendInfo> backends();

/// Throws an InputError unless `name` is "auto" or a backend of this build.
void check_backend_name(std::string_view name);

struct Desktop {
    std::string_view backend_name;
    std::unique_ptr<Backend> backend;
    /// One, or for a screensaver one on each display.
    std::vector<std::unique_ptr<Window>> windows;
};

/// A named backend works or throws. "auto" takes the first that works, and warns of each that did not.
Desktop open_desktop(std::string_view backend_name, const WindowOptions& options, const Warn& warn);

}  // namespace emberfin
