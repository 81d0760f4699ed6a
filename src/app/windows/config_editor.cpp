// The reader reports no positions within the text. So that there is still only one parser, this file finds them by
// offering it pieces and seeing what it makes of them.

#include "config_editor.hpp"

#include "config_file.hpp"
#include "text.hpp"

#include <emberfin/error.hpp>

#include <algorithm>

namespace emberfin {
namespace {

constexpr int longest_array_lines = 1000;

std::optional<std::vector<TomlEntry>> try_reading(const std::string& text) {
    try {
        return read_toml(text, "");
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool is_accepted(const std::string& text, const Program& program) {
    try {
        parse_config(text, {}, program);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// The first line, and as many more as complete an array that starts there.
std::string first_statement(std::string_view text) {
    std::string line(text.substr(0, end_of_line(text, 0)));
    if (try_reading(line) || !try_reading(line + "\n]")) return line;
    std::size_t end = line.size();
    for (int lines = 1; lines < longest_array_lines && end < text.size(); ++lines) {
        end = end_of_line(text, end);
        if (std::string lines_so_far(text.substr(0, end)); try_reading(lines_so_far)) return lines_so_far;
    }
    return line;
}

std::string commented_out(std::string_view text) {
    std::string result;
    for (std::size_t start = 0; start < text.size(); start = end_of_line(text, start))
        result.append("# ").append(text.substr(start, end_of_line(text, start) - start));
    return result;
}

/// From the first `#` that the entry's values can do without.
std::string comment_beside(const std::string& entry) {
    for (std::size_t at = entry.find('#'); at != std::string::npos; at = entry.find('#', at + 1)) {
        const auto shortened = try_reading(entry.substr(0, at));
        if (shortened && shortened->at(0).values == read_toml(entry, "").at(0).values)
            return "  " + std::string(trimmed(entry.substr(at)));
    }
    return "";
}

std::string as_toml(const std::string& value) {
    const bool is_number = value.size() < 6 && value.find_first_not_of("0123456789.") == std::string::npos;
    if (is_number && !value.empty()) return value;
    std::string text = "\"";
    for (const char letter : value) text.append(letter == '\\' || letter == '"' ? "\\" : "").push_back(letter);
    return text + '"';
}

}  // namespace

ConfigEditor::ConfigEditor(std::string_view text, const Program& program)
    : line_end_(text.empty() || text.find('\r') != std::string_view::npos ? "\r\n" : "\n") {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::string heading;
    std::string accepted;
    while (!text.empty()) {
        Statement& statement = statements_.emplace_back(Statement{first_statement(text)});
        text.remove_prefix(statement.text.size());
        if (!statement.text.ends_with('\n') && !statement.text.ends_with('\r')) statement.text += line_end_;
        const auto entries = try_reading(heading + statement.text);
        if (trimmed(statement.text).starts_with('[')) {
            // The entries under a broken heading must not join the section before it.
            heading = entries ? statement.text : "[unreadable]\n";
            accepted += heading;
            if (entries) statement.entry = {.section = read_toml(heading + "key = 0", "").at(0).section};
        } else if (entries && entries->empty()) {
            continue;
        } else if (entries && is_accepted(accepted + statement.text, program)) {
            accepted += statement.text;
            statement.entry = entries->front();
        }
        if (!statement.entry) statement.text = commented_out(statement.text);
    }
}

void ConfigEditor::set(const std::string& section, const std::string& key, const std::vector<std::string>& values) {
    std::vector<std::string> items(values.size());
    std::ranges::transform(values, items.begin(), as_toml);
    const std::string value = items.size() == 1 ? items[0] : "[" + joined(items) + "]";
    Statement fresh{key + " = " + value + line_end_, TomlEntry{.section = section, .key = key}};

    const auto find = [&](const std::string& name) {
        return std::ranges::find_if(statements_, [&](const Statement& other) { return other.is(section, name); });
    };
    auto place = find(key) - statements_.begin();
    if (place < std::ssize(statements_)) {
        const std::string& old = statements_[place].text;
        const std::string spelling = old.substr(0, old.find_last_not_of(" \t=", old.find('=')) + 1);
        fresh.text = spelling + " = " + value + comment_beside(old) + line_end_;
        std::erase_if(statements_, [&](const Statement& statement) { return statement.is(section, key); });
    } else {
        if (find("") == statements_.end()) {
            if (!statements_.empty()) statements_.push_back({line_end_});
            statements_.push_back({"[" + section + "]" + line_end_, TomlEntry{.section = section}});
        }
        place = find("") + 1 - statements_.begin();
        while (place < std::ssize(statements_) && statements_[place].entry && !statements_[place].entry->key.empty())
            ++place;
    }
    statements_.insert(statements_.begin() + place, fresh);
}

std::string ConfigEditor::text() const {
    std::string whole;
    for (const Statement& statement : statements_) whole += statement.text;
    return whole;
}

}  // namespace emberfin
