#include "given.hpp"

#include "text.hpp"

#include <emberfin/error.hpp>
#include <emberfin/image.hpp>

#include <algorithm>
#include <cstdlib>

namespace emberfin {

void Given::reject(const std::string& expected) const {
    throw InputError(origin + ": " + in_quotes(text()) + " is not " + expected);
}

bool Given::flag() const {
    const std::string word = lower_case(text());
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    reject("true or false");
}

double Given::number(double min, double max) const {
    const std::string digits(trimmed(text()));
    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    // Written so that NaN fails.
    if (digits.empty() || *end != '\0' || !(value >= min && value <= max))
        reject("a number from " + to_text(min) + " to " + to_text(max) + (*end == ',' ? ", with a decimal point" : ""));
    return value;
}

std::int64_t Given::integer(std::int64_t min, std::int64_t max) const {
    const std::string digits = lower_case(trimmed(text()));
    const auto value = digits.starts_with("0x") ? parse_integer<std::int64_t>(digits.substr(2), 16)
                                                : parse_integer<std::int64_t>(digits);
    if (!value || *value < min || *value > max)
        reject("a whole number from " + std::to_string(min) + " to " + std::to_string(max));
    return *value;
}

Size Given::size() const {
    const std::string both = lower_case(text());
    const std::size_t cross = both.find('x');
    const auto width = parse_integer<std::int64_t>(trimmed(both.substr(0, cross)));
    const auto height =
        cross == std::string::npos ? std::nullopt : parse_integer<std::int64_t>(trimmed(both.substr(cross + 1)));
    if (!width || !height || *width < 1 || *height < 1) reject("a size such as 640x480");
    if (std::max(*width, *height) > max_side || *width * *height > static_cast<std::int64_t>(largest_area.area()))
        reject("within the limit: " + std::to_string(max_side) + " pixels a side, and as many in all as " +
               to_text(largest_area));
    return {static_cast<int>(*width), static_cast<int>(*height)};
}

Color Given::color(std::string_view alternatives) const {
    const auto color = parse_color(trimmed(text()));
    if (!color) reject(std::string(alternatives) + "a colour such as FF8000");
    return *color;
}

std::vector<std::filesystem::path> Given::paths() const {
    std::vector<std::filesystem::path> result;
    for (const std::string& value : values) {
        if (value.empty()) throw InputError(origin + ": the file name is empty");
        result.push_back(folder / to_path(value));
    }
    return result;
}

int Given::index_among(std::initializer_list<std::string_view> words) const {
    const auto* found = std::find(words.begin(), words.end(), lower_case(trimmed(text())));
    if (found == words.end()) reject("one of " + joined(words));
    return static_cast<int>(found - words.begin());
}

const Given* find_given(const GivenOptions& options, std::string_view name) {
    const auto found = options.find(name);
    return found != options.end() ? &found->second : nullptr;
}

bool is_set(const GivenOptions& options, std::string_view name) {
    const Given* given = find_given(options, name);
    return given != nullptr && given->flag();
}

}  // namespace emberfin
