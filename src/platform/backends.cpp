#include "backends.hpp"

#include "directx/directx_backend.hpp"
#include "sdl/sdl_backend.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>

namespace emberfin {
namespace {

constexpr std::array table = {
#if defined(EMBERFIN_DIRECT3D8)
    BackendInfo{"directx", "Direct3D 8, or the CPU and DirectDraw", open_directx_backend, true},
#elif defined(_WIN32)
    BackendInfo{"directx", "DirectDraw only: Direct3D 8 needs the 32-bit MinGW build", open_directx_backend, true},
#else
    BackendInfo{"directx", "Windows", nullptr, true},
#endif
    BackendInfo{"sdl", "SDL2: textures, or the CPU and a window surface", open_sdl_backend, false},
};

Desktop open_with(const BackendInfo& info, WindowOptions options, const Warn& warn) {
    Desktop desktop{info.name, info.open(), {}};
    const int displays = desktop.backend->display_count();
    if (options.role == WindowOptions::Role::screensaver) {
        for (options.display = 0; options.display < displays; ++options.display) {
            desktop.windows.push_back(desktop.backend->open(options));
            // Waiting for each display in turn would divide the frame rate by their number.
            options.vsync = false;
        }
        return desktop;
    }
    if (options.display >= displays) {
        warn("there is no display " + std::to_string(options.display) + " (the last is " +
             std::to_string(displays - 1) + "); using the primary one");
        options.display = 0;
    }
    desktop.windows.push_back(desktop.backend->open(options));
    return desktop;
}

}  // namespace

std::span<const BackendInfo> backends() {
    return table;
}

void check_backend_name(std::string_view name) {
    std::vector<std::string_view> names = {"auto"};
    std::string problem = "there is no backend " + in_quotes(name);
    for (const BackendInfo& info : table) {
        if (info.open != nullptr) names.push_back(info.name);
        if (info.name == name) problem = "the backend " + in_quotes(name) + " needs " + std::string(info.summary);
    }
    if (std::find(names.begin(), names.end(), name) == names.end())
        throw InputError(problem + "; this build has " + joined(names));
}

Desktop open_desktop(std::string_view backend_name, const WindowOptions& options, const Warn& warn) {
    check_backend_name(backend_name);
    std::vector<const BackendInfo*> candidates;
    for (const BackendInfo& info : table)
        if (info.open != nullptr && (backend_name == "auto" || backend_name == info.name) &&
            (info.changes_display_mode || !options.exclusive))
            candidates.push_back(&info);
    if (candidates.empty()) throw InputError("--exclusive needs the directx backend, on Windows; try --fullscreen");

    for (std::size_t i = 0; i + 1 < candidates.size(); ++i) {
        try {
            return open_with(*candidates[i], options, warn);
        } catch (const InputError&) {
            throw;
        } catch (const std::runtime_error& error) {
            warn(std::string(candidates[i]->name) + " cannot start (" + error.what() + "); using " +
                 std::string(candidates[i + 1]->name));
        }
    }
    return open_with(*candidates.back(), options, warn);
}

}  // namespace emberfin
