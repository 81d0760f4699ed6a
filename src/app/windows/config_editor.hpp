#pragma once

#include "toml_entries.hpp"

#include <emberfin/run.hpp>

#include <optional>

namespace emberfin {

/// Changes entries in the text of a config file, and leaves all else in it as it was typed.
class ConfigEditor {
public:
    /// Lines that `program` would refuse become comments, so that the result can be read and loses nothing.
    ConfigEditor(std::string_view text, const Program& program);

    /// Several values, or none, make an array. A comment beside the old value stays.
    void set(const std::string& section, const std::string& key, const std::vector<std::string>& values);

    [[nodiscard]] std::string text() const;

private:
    /// A line or, for an array, several.
    struct Statement {
        std::string text = {};
        /// For a section's heading, the key is empty. Comments and blank lines have none.
        std::optional<TomlEntry> entry = {};

        [[nodiscard]] bool is(const std::string& section, const std::string& key) const {
            return entry && entry->section == section && entry->key == key;
        }
    };

    std::vector<Statement> statements_;
    std::string line_end_;
};

}  // namespace emberfin
