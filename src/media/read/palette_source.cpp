#include "palette_source.hpp"

#include "built_in_palettes.hpp"
#include "text.hpp"

#include <emberfin/error.hpp>

namespace emberfin {

PaletteSource read_palette(std::string_view text, const std::filesystem::path&) {
    if (auto colors = built_in_palette(lower_case(text)); !colors.empty()) return {std::move(colors), true};
    PaletteSource source;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find(',', at), text.size());
        const auto color = parse_color(trimmed(text.substr(at, end - at)));
        if (!color) throw InputError("there is no palette " + in_quotes(text));
        source.colors.push_back(*color);
        at = end + 1;
    }
    return source;
}

}  // namespace emberfin
