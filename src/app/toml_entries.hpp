#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace emberfin {

struct TomlEntry {
    int line = 0;
    /// In lower case; empty before the first section.
    std::string section = {};
    /// In lower case, with `-` for `_`.
    std::string key = {};
    /// One, or the items of an array.
    std::vector<std::string> values = {};
};

/// Where the line at `start` ends: after its LF, CR or both, or with the text.
std::size_t end_of_line(std::string_view text, std::size_t start);

/// Reads TOML as people type it: a value needs no quotes, a colour's `#` starts no comment, and a Windows path needs no
/// doubled backslashes. Throws an InputError that starts with `name` and the line.
std::vector<TomlEntry> read_toml(std::string_view text, const std::string& name);

}  // namespace emberfin
