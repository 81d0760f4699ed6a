#pragma once

#include <emberfin/scene.hpp>

namespace emberfin {

SceneInfo flame_scene();
SceneInfo fish_scene();
SceneInfo blaze_scene();
SceneInfo reef_scene();

}  // namespace emberfin
