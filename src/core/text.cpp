#include "text.hpp"

#include <array>
#include <cstdio>

namespace emberfin {
namespace {

template <class Value> std::string printed(const char* format, Value value) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), format, value);
    return text.data();
}

}  // namespace

std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string to_text(const std::filesystem::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

std::string to_text(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

std::string to_text(Color color) {
    return printed("%06X", color.argb & 0xFFFFFFU);
}

std::string to_text(double number) {
    return printed("%.10g", number);
}

std::string in_quotes(std::string_view text) {
    std::string result = "'";
    for (const char letter : text) {
        const unsigned code = static_cast<unsigned char>(letter);
        result += code < 0x20 || code == 0x7F ? printed("\\x%02X", code) : std::string(1, letter);
    }
    return result + "'";
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::optional<Color> parse_color(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    const auto hex = parse_integer<std::uint32_t>(text, 16);
    return hex && text.size() == 6 ? std::optional(rgb(*hex)) : std::nullopt;
}

}  // namespace emberfin
