#pragma once

#include <emberfin/scene.hpp>

#include <string>
#include <vector>

namespace emberfin {

struct Program {
    /// The command's name: in messages, and as the folder of the per-user config file.
    std::string name = {};
    /// The window's title. `name` if empty.
    std::string title = {};
    std::string version = {};
    /// For the window. On Windows the icon among the program's resources is used instead.
    std::function<Image()> icon = {};
    /// The first and the last paragraph of `--help`.
    std::string summary = {};
    std::string examples = {};
    /// The first is the default.
    std::vector<SceneInfo> scenes = {};
    /// The default of the screensaver modes. The first scene if empty.
    std::string screensaver_scene = {};
};

/// The whole of a program's `main`: reads the command line, then shows or records a scene.
/// Reports any error itself, and returns the exit status.
int run(int argc, char** argv, const Program& program);

}  // namespace emberfin
