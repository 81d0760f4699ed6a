#pragma once

#include "backend.hpp"
#include "given.hpp"
#include "record.hpp"
#include "timing.hpp"

#include <emberfin/scene.hpp>

namespace emberfin {

/// All that the options say about showing one scene, checked, with its files loaded.
struct Settings {
    const SceneInfo* scene = nullptr;
    /// With `follows_window`, the window decides the canvas instead.
    Setup setup = {};
    bool follows_window = false;
    View view = {};
    Timing timing = {};
    bool stats = false;

    std::string backend = "auto";
    WindowOptions window = {};
    /// Empty for none.
    std::filesystem::path screenshot = {};

    /// `output` is empty unless this run draws to a file.
    RecordOptions record = {};
};

/// Whether those options ask to draw in another program's window, or in the root.
bool is_hosted(const GivenOptions& given);
/// Whether those options ask for a screensaver or a wallpaper.
bool is_screensaver(const GivenOptions& given);

/// `random_seed` is what `--seed random` stands for in this run.
Settings read_settings(const SceneInfo& scene, const GivenOptions& given, std::uint32_t random_seed, const Warn& warn);

/// Builds the scene on a small canvas, and throws what it throws: a scene may refuse a file that loaded well.
void try_scene(const Settings& settings);

}  // namespace emberfin
