#pragma once

#include <emberfin/color.hpp>
#include <emberfin/geometry.hpp>

#include <charconv>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace emberfin {

// Every std::string in the project holds UTF-8. On Windows a path does not, so these two are the only way across.
std::filesystem::path to_path(std::string_view utf8);
std::string to_text(const std::filesystem::path& path);

std::string to_text(Size size);    ///< 640x480
std::string to_text(Color color);  ///< RRGGBB
std::string to_text(double number);

/// In single quotes, with control characters escaped, so that a message stays one line.
std::string in_quotes(std::string_view text);

/// ASCII letters only.
std::string lower_case(std::string_view text);

/// Without white space at either end.
std::string_view trimmed(std::string_view text);

/// Nothing unless all of `text` is one number that fits the type.
template <class Integer> std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
    Integer value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

/// RRGGBB or #RRGGBB.
std::optional<Color> parse_color(std::string_view text);

/// The items of a range of strings, with `separator` between them.
template <class Range> std::string joined(const Range& items, std::string_view separator = ", ") {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        text.append(before).append(item);
        before = separator;
    }
    return text;
}

}  // namespace emberfin
