#pragma once

// Every option that a program has, as data. The command line, --help and config files all read this.

#include <emberfin/run.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace emberfin {

struct OptionInfo {
    enum class Use {
        anywhere,
        window,  ///< an error on a command line with --output
        file,    ///< an error on a command line without it
        action,  ///< says what this run is for, so a config file cannot hold it
    };

    std::string name = {};
    /// What --help shows for the value. Empty for a flag.
    std::string value = {};
    std::string help = {};
    Use use = Use::anywhere;
    std::string group = {};
    bool repeatable = false;
    /// The scenes that have it. Empty for the runner's own options.
    std::vector<std::string> scenes = {};

    [[nodiscard]] bool applies_to(std::string_view scene) const;
};

/// The runner's options, then those of the scenes. Throws std::invalid_argument if the program is ill-formed.
std::vector<OptionInfo> option_table(const Program& program);

/// Null if there is none of that name.
const OptionInfo* find_option(const std::vector<OptionInfo>& table, std::string_view name);
/// "; did you mean --size?" with `dashes` before the name, or "" if no option is spelled nearly like that.
std::string suggestion_for(std::string_view typed, const std::vector<OptionInfo>& table, std::string_view dashes);

/// In any letter case.
const SceneInfo* find_scene(const Program& program, std::string_view name);

std::vector<std::string> scene_names(const Program& program);

inline const std::string& title_of(const Program& program) {
    return program.title.empty() ? program.name : program.title;
}

}  // namespace emberfin
