#include "palette_source.hpp"

#include "built_in_palettes.hpp"
#include "input_file.hpp"
#include "palette_file.hpp"
#include "text.hpp"

namespace emberfin {
namespace {

constexpr std::size_t most_megabytes = 16;

std::vector<Color> read_file(const std::filesystem::path& file) try {
    InputFile input(file);
    return parse_palette_file(input.all(most_megabytes));
} catch (const BadContent& fault) {
    throw cannot_read("palette", to_text(file), fault.what());
}

std::vector<Color> read_list(std::string_view text) {
    const bool is_list = text.find_first_of(",#") != std::string_view::npos;
    std::vector<Color> colors;
    for (const std::string_view word : words_of(text)) {
        if (const auto color = parse_palette_color(word))
            colors.push_back(*color);
        else if (is_list || !colors.empty())
            throw cannot_read("palette", text, in_quotes(word) + " is not a colour; write RRGGBB,RRGGBB,...");
        else
            break;
    }
    if (colors.empty())
        throw InputError("there is no palette or file " + in_quotes(text) + "; the built-in palettes are " +
                         joined(built_in_palette_names()));
    return colors;
}

}  // namespace

PaletteSource read_palette(std::string_view text, const std::filesystem::path& folder) {
    if (auto colors = built_in_palette(lower_case(trimmed(text))); !colors.empty())
        return {.colors = std::move(colors), .built_in = true};
    const std::filesystem::path file = folder / to_path(text);
    std::error_code ignored;
    const bool names_file = text.find_first_of("./\\") != std::string_view::npos;
    if (names_file || (!text.empty() && std::filesystem::exists(file, ignored)))
        return {.colors = read_file(file), .file = file};
    return {.colors = read_list(text)};
}

}  // namespace emberfin
