#include "palette_file.hpp"
#include "text.hpp"

#include <algorithm>
#include <string>

namespace emberfin {
namespace {

using Words = std::span<const std::string_view>;

std::string_view without_hex_prefix(std::string_view word) {
    return word.substr(word.starts_with('#') ? 1 : word.starts_with("0x") ? 2 : 0);
}

/// Eight digits: a colour with alpha at one end or the other.
std::optional<std::uint32_t> parse_long_color(std::string_view word) {
    const std::string_view digits = without_hex_prefix(word);
    return digits.size() == 8 ? parse_integer<std::uint32_t>(digits, 16) : std::nullopt;
}

bool is_hex_color(std::string_view word) {
    return parse_palette_color(word) || parse_long_color(word);
}

bool is_decimal(std::string_view word) {
    return parse_integer<std::uint32_t>(word, 10).has_value();
}

/// In ASCII, since the file's encoding is unknown.
std::string excerpt(std::string_view text) {
    constexpr std::size_t most = 40;
    std::string start(text.substr(0, most));
    std::replace_if(
        start.begin(), start.end(), [](unsigned char letter) { return letter >= 0x80; }, '?');
    return in_quotes(start) + (text.size() > most ? "..." : "");
}

/// Red, green and blue. Whatever follows them is alpha, a name or a remark.
Color decimal_color(Words words) {
    if (words.size() < 3) throw BadContent("a colour needs three numbers: red, green and blue");
    const auto channel = [](std::string_view word) {
        const auto value = parse_integer<std::uint32_t>(word, 10);
        if (!value || *value > 255) throw BadContent(excerpt(word) + " is not a whole number from 0 to 255");
        return static_cast<int>(*value);
    };
    const int red = channel(words[0]);
    const int green = channel(words[1]);
    return rgb(red, green, channel(words[2]));
}

class TextPalette {
public:
    void read_line(std::string_view line) {
        const std::vector<std::string_view> words = words_of(line);
        if (words.empty() || (colors_.empty() && read_heading(lower_case(line), words)) || is_comment(line, words))
            return;
        if (!is_table_ && is_hex_color(words[0]))
            read_hex_colors(words);
        else if (!is_table_ && words.size() >= 6 && std::all_of(words.begin(), words.end(), is_decimal))
            throw BadContent("there are " + std::to_string(words.size()) + " numbers; put each colour on its own line");
        else if (is_decimal(words[0].substr(0, 1)) && (is_table_ || words.size() > 1))
            colors_.push_back(decimal_color(words));
        else
            throw BadContent(excerpt(line) + " is not a colour; write " + (is_table_ ? "" : "RRGGBB or ") +
                             "three numbers from 0 to 255, or start a comment with #");
        if (colors_.size() > most_palette_colors)
            throw BadContent("there are more than " + std::to_string(most_palette_colors) + " colours");
    }

    std::vector<Color> finish() && {
        if (colors_.empty()) throw BadContent("it lists no colours");
        if (colors_.size() < promised_)
            throw BadContent("the file is cut short: it lists " + std::to_string(colors_.size()) + " of its " +
                             std::to_string(promised_) + " colours");
        const int shift = alpha_is_last() ? 8 : 0;
        for (const std::size_t index : long_colors_) colors_[index] = rgb(colors_[index].argb >> shift);
        return std::move(colors_);
    }

private:
    bool read_heading(std::string_view line, Words words) {
        if (line.find("paint.net") != std::string_view::npos) is_paint_net_ = true;
        const std::string first = lower_case(words[0]);
        if (first == "gimp" || first == "jasc-pal") return is_table_ = true;
        if (is_table_ && words.size() == 1 && is_decimal(first)) {
            // JASC gives its version, and then the number of colours.
            if (first != "0100") promised_ = parse_integer<std::uint32_t>(first, 10).value_or(0);
            return true;
        }
        return first.starts_with("name:") || first.starts_with("columns:") || first.starts_with("channels:");
    }

    [[nodiscard]] bool is_comment(std::string_view line, Words words) const {
        if (line.starts_with(';') || words[0].starts_with("//")) return true;
        if (!words[0].starts_with('#')) return false;
        if (is_table_) return true;
        // A mistyped colour must not vanish as a remark, but "#add more" and "#Colors" are remarks.
        const std::string_view word = words[0].substr(1);
        const auto digits = std::count_if(word.begin(), word.end(), [](char letter) {
            return parse_integer<std::uint32_t>({&letter, 1}, 16);
        });
        if (digits >= 5 && std::ssize(word) - digits <= 1) return false;
        return !std::all_of(words.begin(), words.end(), is_hex_color);
    }

    /// A line is either all colours, or one colour and its name.
    void read_hex_colors(Words words) {
        const bool is_list = words.size() > 1 && is_hex_color(words[1]);
        for (const std::string_view word : is_list ? words : words.first(1)) {
            if (const auto color = parse_palette_color(word)) {
                colors_.push_back(*color);
            } else if (const auto number = parse_long_color(word)) {
                long_colors_.push_back(colors_.size());
                colors_.push_back({*number});
                has_css_colors_ = word.starts_with('#');
            } else {
                throw BadContent(excerpt(word) + " is not a colour; write RRGGBB");
            }
        }
    }

    /// Paint.NET writes AARRGGBB and CSS #RRGGBBAA, but others mix those up. The end that is always FF settles it.
    [[nodiscard]] bool alpha_is_last() const {
        std::uint32_t always_set = 0xFFFFFFFF;
        for (const std::size_t index : long_colors_) always_set &= colors_[index].argb;
        const bool first_is_opaque = always_set >> 24 == 0xFF;
        const bool last_is_opaque = (always_set & 0xFF) == 0xFF;
        return !is_paint_net_ && (first_is_opaque == last_is_opaque ? has_css_colors_ : last_is_opaque);
    }

    std::vector<Color> colors_;
    /// Which of `colors_` still hold their eight digits as they were written.
    std::vector<std::size_t> long_colors_;
    std::size_t promised_ = 0;
    /// A GIMP or JASC file, in which colours are decimal and # always starts a comment.
    bool is_table_ = false;
    bool is_paint_net_ = false;
    bool has_css_colors_ = false;
};

}  // namespace

std::optional<Color> parse_palette_color(std::string_view word) {
    if (word.size() == 4 && word.starts_with('#'))
        return parse_color(std::string{word[1], word[1], word[2], word[2], word[3], word[3]});
    return parse_color(without_hex_prefix(word));
}

std::vector<std::string_view> words_of(std::string_view line) {
    // The last two bytes are a no-break space, which comes with text copied from a web page.
    constexpr std::string_view separators = " \t\f,;\"'[]()\xC2\xA0";
    std::vector<std::string_view> words;
    for (std::size_t start = line.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(separators, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(separators, end);
    }
    return words;
}

std::vector<Color> parse_palette_text(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr char dos_end_of_file = 0x1A;
    text = text.substr(0, text.find(dos_end_of_file));
    TextPalette palette;
    for (int number = 1; !text.empty(); ++number) {
        if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        if (text.starts_with('\r')) text.remove_prefix(1);
        if (text.starts_with('\n')) text.remove_prefix(1);
        try {
            palette.read_line(trimmed(line));
        } catch (const BadContent& fault) {
            throw BadContent("line " + std::to_string(number) + ": " + fault.what());
        }
    }
    return std::move(palette).finish();
}

}  // namespace emberfin
