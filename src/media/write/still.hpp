#pragma once

#include <emberfin/image.hpp>

#include <filesystem>

namespace emberfin {

/// Writes a PNG file. If that fails, an existing file is untouched.
void save_png(const Image& image, const std::filesystem::path& file);

}  // namespace emberfin
