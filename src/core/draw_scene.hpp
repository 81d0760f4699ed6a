#pragma once

#include <emberfin/scene.hpp>

namespace emberfin {

/// Empties `frame`, keeping its memory, has the scene fill it, and checks the result once for every backend and file.
/// Throws std::invalid_argument, naming the scene and its mistake. A layer that covers nothing is dropped.
void draw_scene(const Scene& scene, const SceneInfo& info, Size canvas, float fraction, Frame& frame);

}  // namespace emberfin
