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

/// The first stop above black is fairly bright, because the tongues of a flame lie in its coolest eighth.
struct Gradient {
    std::string_view name;
    std::array<std::uint32_t, 9> stops;
};

constexpr std::array gradients = {
    Gradient{"ember", {0x000000, 0x4A0903, 0x941A04, 0xCE3A06, 0xF2690C, 0xFD981E, 0xFFC548, 0xFFE994, 0xFFFDF0}},
    Gradient{"gas", {0x000000, 0x080E5C, 0x0C26A8, 0x124CE0, 0x1C7CF8, 0x3AADFF, 0x76D8FF, 0xBEF3FF, 0xFAFFFF}},
    Gradient{"toxic", {0x000000, 0x053614, 0x0B6A1A, 0x1E9C18, 0x4ACA14, 0x8CE81E, 0xC6F842, 0xECFF92, 0xFDFFEB}},
    Gradient{"arcane", {0x000000, 0x260858, 0x521096, 0x841CCB, 0xBA33E3, 0xE65CE6, 0xFC94E9, 0xFFCDF3, 0xFFF8FF}},
    Gradient{"sunset", {0x000000, 0x260E52, 0x5E1578, 0x9C266A, 0xD34650, 0xF47432, 0xFDAB34, 0xFEE074, 0xFFFDDC}},
    Gradient{"crimson", {0x000000, 0x42030E, 0x7E0516, 0xB40C1C, 0xE02024, 0xFA4838, 0xFF8260, 0xFFC2A0, 0xFFF6EA}},
    Gradient{"gold", {0x000000, 0x3C1E04, 0x70400A, 0xA46C0F, 0xD09A1C, 0xEEC338, 0xFCE268, 0xFFF4AE, 0xFFFFF2}},
    Gradient{"aurora", {0x000000, 0x181456, 0x184288, 0x0E749E, 0x0CA8A0, 0x2CD69E, 0x78F2AA, 0xC8FECE, 0xF8FFF6}},
    Gradient{"ghost", {0x000000, 0x1A2231, 0x334259, 0x50677F, 0x7391A5, 0x9AB8C6, 0xC0DCE1, 0xE3F5F4, 0xFFFFFF}},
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
