#pragma once

#include "given.hpp"
#include "option_table.hpp"

namespace emberfin {

struct CommandLine {
    /// The scene's name is among them, as "scene".
    GivenOptions options = {};
    /// For --help and --version: all that the run should print.
    std::string answer = {};
};

/// Checks the options' names, but not yet their values.
CommandLine read_command_line(const std::vector<std::string>& arguments, const Program& program);

}  // namespace emberfin
