#include "paths.hpp"

#include "support/check.hpp"

#ifdef EMBERFIN_X11
#include "support/x_display.hpp"
#endif

#include <cstdlib>
#include <vector>

namespace emberfin::test {
namespace {

std::vector<BackendPath> paths() {
    std::vector<BackendPath> all;
    for (const BackendInfo& backend : backends()) {
        if (backend.open == nullptr) continue;
        for (const Gpu gpu : {Gpu::off, Gpu::on}) {
#ifndef EMBERFIN_DIRECT3D8
            if (backend.name == "directx" && gpu == Gpu::on) continue;
#endif
            all.push_back({std::string(backend.name), gpu});
            // Only the screen that .ci/windows makes for us, never somebody's own, has its mode changed.
            if (backend.changes_display_mode && std::getenv("EMBERFIN_X_SCREEN") != nullptr)
                all.push_back({std::string(backend.name), gpu, true});
        }
    }
    return all;
}

}  // namespace

bool can_open_windows() {
#ifdef EMBERFIN_X11
    if (!XDisplay::available()) return false;
    static const XDisplay display;
#endif
    return true;
}

void for_each_path(Size size, const std::function<void(Window&, const BackendPath&)>& check) {
    for (const BackendPath& path : paths()) {
        if (path.exclusive && size != Size{640, 480}) continue;
        const Desktop desktop = open_desktop(
            path.backend,
            {.title = "Conformance", .size = size, .exclusive = path.exclusive, .gpu = path.gpu, .vsync = false},
            [](const std::string& warning) { FAIL_CHECK(warning); });
        Window& window = *desktop.windows.front();
        INFO("path: ", path.backend, ", ", window.renderer(), std::string(path.exclusive ? ", exclusive" : ""));
        // Until the events of its birth are taken, a window may not know that it is on show.
        while (desktop.backend->next_event(std::chrono::milliseconds(10), {})) continue;
        check(window, path);
    }
}

}  // namespace emberfin::test
