#pragma once

// The options that an original and its remaster have in common.

#include <emberfin/scene.hpp>

namespace emberfin {

/// `hottest` is the highest index that the fire shows much of.
Option palette_option(const std::string& initial, int hottest);

/// --count, --fish-size, --background and --sprite. `background` may be empty.
std::vector<Option> aquarium_options(int count, const std::string& background,
                                     std::function<Image(const Image&)> prepare_sprite = {});

/// The sprite that covers the canvas with `picture`, in its own proportions and centred.
Sprite covering(const Image& picture, Size canvas);

}  // namespace emberfin
