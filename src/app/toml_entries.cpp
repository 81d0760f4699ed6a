// CLI11 reads the structure: sections, dotted keys and arrays. It cuts a line at the first `#` even inside quotes,
// splits values at commas and spaces, knows no line numbers, and treats backslashes differently from one version to the
// next. So it is given the file with each value replaced by a number.

#include "toml_entries.hpp"

#include "text.hpp"

#include <emberfin/error.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <sstream>

namespace emberfin {
namespace {

bool starts_with_color(std::string_view text) {
    return text.starts_with('#') && parse_color(text.substr(0, 7)) &&
           (text.size() == 7 || std::string_view(" \t,]").find(text[7]) != std::string_view::npos);
}

/// Double quotes escape only a quote and a backslash, so that "C:\fish\new.bmp" means what it says.
std::string unescaped(std::string_view text) {
    // One backslash that escapes nothing shows that the writer doubled none: "\\server\share".
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\' && (++i == text.size() || (text[i] != '\\' && text[i] != '"'))) return std::string(text);
        result += text[i];
    }
    return result;
}

/// Text that was pasted from a web page has no-break spaces where it shows spaces.
std::string_view without_blanks(std::string_view text) {
    constexpr std::string_view no_break = "\xC2\xA0";
    for (text = trimmed(text); text.starts_with(no_break);) text = trimmed(text.substr(no_break.size()));
    while (text.ends_with(no_break)) text = trimmed(text.substr(0, text.size() - no_break.size()));
    return text;
}

class Masker {
public:
    struct Value {
        int line;
        std::string text;
        /// The first number of each entry stands for no value. It carries the line, and parts entries of one name.
        bool starts_entry;
    };

    Masker(std::string_view text, const std::string& name) : name_(name) {
        if (text.find('\0') != std::string_view::npos) throw InputError(name + " is not UTF-8 text; save it as UTF-8");
        while (!text.empty()) {
            ++line_;
            // Files that were joined have a byte order mark at each join.
            if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
            const std::size_t end = end_of_line(text, 0);
            rest_ = without_blanks(text.substr(0, end));
            text.remove_prefix(end);
            mask_line();
        }
        if (in_array_) fail("the array has no closing ]");
    }

    [[nodiscard]] const std::string& masked() const { return masked_; }
    [[nodiscard]] const Value& value(const std::string& number) const { return values_.at(std::stoul(number)); }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError(name_ + " line " + std::to_string(line_) + ": " + cause);
    }

    void skip(std::size_t count) { rest_ = without_blanks(rest_.substr(std::min(count, rest_.size()))); }
    [[nodiscard]] bool at_comment_or_end() const { return rest_.empty() || rest_[0] == '#' || rest_[0] == ';'; }

    void mask_line() {
        if (!in_array_) {
            if (at_comment_or_end()) return;
            if (rest_[0] == '[')
                masked_ += "[" + take_name(1, ']', "a section such as [flame]") + "]\n";
            else
                mask_entry();
        }
        while (in_array_ && (!at_comment_or_end() || starts_with_color(rest_))) mask_array_item();
        if (!at_comment_or_end()) fail("unexpected " + in_quotes(rest_));
    }

    std::string take_name(std::size_t start, char stop, const std::string& expected) {
        const std::size_t end = rest_.find(stop);
        std::string name = lower_case(without_blanks(rest_.substr(start, end - start)));
        std::erase_if(name, [](char letter) { return letter == '"' || letter == '\''; });
        if (end == std::string_view::npos || name.empty() || name.size() > 200 || name.back() == '.' ||
            name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") != std::string::npos)
            fail(in_quotes(rest_.substr(0, 60)) + " is not " + expected);
        skip(end + 1);
        return name;
    }

    void mask_entry() {
        const std::string key = take_name(0, '=', "an entry such as size = \"640x480\"");
        masked_ += key + " = [" + std::to_string(values_.size());
        values_.push_back({line_, "", true});
        in_array_ = rest_.starts_with('[');
        if (in_array_) return skip(1);
        if (at_comment_or_end() && !starts_with_color(rest_)) fail(in_quotes(key) + " has no value");
        mask_value("");
        masked_ += "]\n";
    }

    void mask_array_item() {
        if (rest_[0] != ',' && rest_[0] != ']') return mask_value(",]");
        in_array_ = rest_[0] != ']';
        if (!in_array_) masked_ += "]\n";
        skip(1);
    }

    void mask_value(std::string_view stops) {
        masked_ += "," + std::to_string(values_.size());
        values_.push_back({line_, rest_[0] == '"' || rest_[0] == '\'' ? take_quoted() : take_bare(stops), false});
    }

    std::string take_quoted() {
        const char quote = rest_[0];
        std::size_t end = 1;
        // A backslash before the line's last quote ends a folder's name, and escapes nothing.
        while (end < rest_.size() && rest_[end] != quote)
            end += quote == '"' && rest_[end] == '\\' && rest_.find(quote, end + 2) != std::string_view::npos ? 2 : 1;
        if (end >= rest_.size()) fail("the text has no closing quote");
        const std::string_view text = rest_.substr(1, end - 1);
        skip(end + 1);
        return quote == '"' ? unescaped(text) : std::string(text);
    }

    std::string take_bare(std::string_view stops) {
        const auto is_comment = [&](std::size_t at) {
            const bool continues_list =
                starts_with_color(rest_.substr(at)) && without_blanks(rest_.substr(0, at)).ends_with(',');
            return rest_[at] == '#' && (rest_[at - 1] == ' ' || rest_[at - 1] == '\t') && !continues_list;
        };
        std::size_t end = 1;
        while (end < rest_.size() && stops.find(rest_[end]) == std::string_view::npos && !is_comment(end)) ++end;
        const std::string_view text = without_blanks(rest_.substr(0, end));
        skip(end);
        // TOML groups digits with underscores.
        std::string value(text);
        if (value.find_first_not_of("0123456789_") == std::string::npos) std::erase(value, '_');
        return value;
    }

    const std::string& name_;
    std::string masked_;
    std::vector<Value> values_;
    int line_ = 0;
    std::string_view rest_;
    bool in_array_ = false;
};

}  // namespace

std::size_t end_of_line(std::string_view text, std::size_t start) {
    const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    return std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
}

std::vector<TomlEntry> read_toml(std::string_view text, const std::string& name) {
    const Masker masker(text, name);
    std::istringstream masked(masker.masked());
    std::vector<TomlEntry> entries;
    for (CLI::ConfigItem& item : CLI::ConfigTOML().from_config(masked)) {
        std::replace(item.name.begin(), item.name.end(), '_', '-');
        for (const std::string& number : item.inputs) {
            // Newer versions put a marker between the arrays of one name.
            if (number.empty() || number[0] < '0' || number[0] > '9') continue;
            const Masker::Value& value = masker.value(number);
            if (value.starts_entry)
                entries.push_back({value.line, joined(item.parents, "."), item.name});
            else
                entries.back().values.push_back(value.text);
        }
    }
    return entries;
}

}  // namespace emberfin
