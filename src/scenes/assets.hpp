#pragma once

#include <emberfin/pictures.hpp>

#include <string_view>
#include <vector>

namespace emberfin {

/// A file of assets/ that the build put into the program.
struct Asset {
    /// Such as "fish/fish1.bmp".
    std::string_view name;
    std::span<const std::uint8_t> bytes;
};

std::vector<Asset> embedded_assets();

Image load_asset(const std::string& name, ColorKey key = {});

}  // namespace emberfin
