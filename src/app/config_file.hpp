#pragma once

#include "given.hpp"

#include <emberfin/run.hpp>

namespace emberfin {

/// The options of each section: a scene's name, "screensaver", or "" for those before any section.
/// An empty array has no values: it stands for the default, whatever a weaker section says.
using Config = std::map<std::string, GivenOptions, std::less<>>;

/// Where the per-user file is, or would be. Empty if the user has no home.
std::filesystem::path user_config_file(const Program& program);

std::string read_config_text(const std::filesystem::path& file);

/// Checks the names of sections and keys, but not yet the values.
Config read_config(const std::filesystem::path& file, const Program& program);

/// The same for the text of `file`.
Config parse_config(std::string_view text, const std::filesystem::path& file, const Program& program);

}  // namespace emberfin
