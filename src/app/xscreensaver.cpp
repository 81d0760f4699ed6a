#include "xscreensaver.hpp"

#include <algorithm>

namespace emberfin {
namespace {

bool names_pictures(const Program& program, const std::string& name) {
    using Kind = Option::Kind;
    for (const SceneInfo& scene : program.scenes)
        for (const Option& option : scene.options)
            if (option.name == name)
                return option.kind == Kind::picture || option.kind == Kind::backdrop || option.kind == Kind::sprites;
    return false;
}

/// The indentation is a run of blanks with a tab in it.
void unwrap(std::string& path) {
    for (std::size_t tab = path.find('\t'); tab != std::string::npos; tab = path.find('\t')) {
        const std::size_t from = path.find_last_not_of(" \t", tab) + 1;
        path.replace(from, path.find_first_not_of(" \t", tab) - from, 1, ' ');
    }
}

}  // namespace

GivenOptions with_paths_unwrapped(const Program& program, GivenOptions command_line) {
    for (auto& [name, given] : command_line)
        if (names_pictures(program, name)) std::ranges::for_each(given.values, unwrap);
    return command_line;
}

GivenOptions without_pictures(const Program& program, GivenOptions command_line) {
    std::erase_if(command_line, [&](const auto& option) { return names_pictures(program, option.first); });
    return command_line;
}

}  // namespace emberfin
