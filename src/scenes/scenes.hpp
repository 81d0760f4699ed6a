#pragma once

#include <emberfin/run.hpp>

namespace emberfin {

SceneInfo flame_scene();
SceneInfo fish_scene();
SceneInfo blaze_scene();
SceneInfo reef_scene();

/// The four of them, as the `emberfin` command.
Program emberfin_program();

}  // namespace emberfin
