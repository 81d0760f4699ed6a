#pragma once

#include "byte_reader.hpp"

#include <emberfin/color.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace emberfin {

/// The most colours that a palette may list, or a swatch picture show.
inline constexpr std::size_t most_palette_colors = 65536;

// These return opaque colours in the file's order, at least one, or throw BadContent.

/// A palette file of any kind, recognised by its content.
std::vector<Color> parse_palette_file(ByteSpan bytes);

/// GIMP, JASC, Fractint, Paint.NET and .hex files, in UTF-8 or any other extension of ASCII.
std::vector<Color> parse_palette_text(std::string_view text);

/// RRGGBB, #RRGGBB, 0xRRGGBB or #RGB.
std::optional<Color> parse_palette_color(std::string_view word);

/// The parts of `line` between spaces, commas, semicolons, quotes and brackets.
std::vector<std::string_view> words_of(std::string_view line);

}  // namespace emberfin
