#pragma once

#include "given.hpp"

#include <emberfin/error.hpp>
#include <emberfin/scene.hpp>

namespace emberfin {

/// The value of each option that `scene` declares, from `given` or its default. Adds the files it read to `inputs`.
OptionValues read_scene_options(const SceneInfo& scene, const GivenOptions& given, const Warn& warn,
                                std::vector<std::filesystem::path>& inputs);

/// The colours of the scene's first palette option, as they stand in their source.
std::vector<Color> palette_as_read(const SceneInfo& scene, const GivenOptions& given);

}  // namespace emberfin
