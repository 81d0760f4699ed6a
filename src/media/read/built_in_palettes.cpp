#include "built_in_palettes.hpp"

#include "palette_source.hpp"

#include <array>

namespace emberfin {
namespace {

/// The 2005 flame's entries up to its first white.
std::vector<Color> classic() {
    std::vector<Color> colors;
    for (int i = 0; i <= 25; ++i) colors.push_back(rgb(10 * i, 0, 0));
    for (int i = 26; i <= 85; ++i) colors.push_back(rgb(255, (42 * (i - 25) + 5) / 10, 0));
    for (int i = 86; i <= 141; ++i) colors.push_back(rgb(255, 255, (451 * (i - 86) + 50) / 100));
    colors.push_back(rgb(0xFFFFFF));
    return colors;
}

struct Gradient {
    std::string_view name;
    std::array<std::uint32_t, 9> stops;
};

constexpr std::array gradients = {
    Gradient{"ember", {0x000000, 0x3A0702, 0x8C1A03, 0xD23F05, 0xF5720C, 0xFFA322, 0xFFCD52, 0xFFEBA0, 0xFFFDF0}},
    Gradient{"gas", {0x000000, 0x050A3C, 0x0B1F8E, 0x1247D6, 0x1F7BF5, 0x3FAEFF, 0x7CD8FF, 0xC0F1FF, 0xFAFFFF}},
    Gradient{"toxic", {0x000000, 0x04240C, 0x0A5A14, 0x1E9616, 0x4CC814, 0x8AE81E, 0xC4F846, 0xE8FF96, 0xFDFFEB}},
};

}  // namespace

std::vector<Color> built_in_palette(std::string_view name) {
    if (name == "classic") return classic();
    std::vector<Color> colors;
    for (const Gradient& gradient : gradients)
        if (gradient.name == name)
            for (const std::uint32_t stop : gradient.stops) colors.push_back(rgb(stop));
    return colors;
}

std::vector<std::string> built_in_palette_names() {
    std::vector<std::string> names = {"classic"};
    for (const Gradient& gradient : gradients) names.emplace_back(gradient.name);
    return names;
}

}  // namespace emberfin
