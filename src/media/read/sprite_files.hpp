#pragma once

#include <emberfin/pictures.hpp>

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

namespace emberfin {

/// The files that `--sprite` names: a file is itself, and a folder is every picture in it, in name order.
std::vector<std::filesystem::path> list_pictures(std::span<const std::filesystem::path> files_and_folders);

/// Loads and keys each file. `prepare`, if set, is applied to each picture before the next one is read.
/// If the results together have more pixels than `pixel_budget`, each is halved until it fits an equal share.
std::vector<Image> load_sprites(std::span<const std::filesystem::path> files, ColorKey key,
                                const std::function<Image(const Image&)>& prepare, const Warn& warn,
                                std::size_t pixel_budget = std::size_t{64} << 20);

}  // namespace emberfin
