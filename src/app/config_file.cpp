#include "config_file.hpp"

#include "host.hpp"
#include "option_table.hpp"
#include "read/input_file.hpp"
#include "text.hpp"
#include "toml_entries.hpp"

#include <emberfin/error.hpp>

namespace emberfin {
namespace {

constexpr std::size_t max_config_megabytes = 1;

/// Why that entry cannot be in a config file, or "".
std::string objection(const TomlEntry& entry, const std::vector<OptionInfo>& table, const Program& program) {
    const OptionInfo* option = find_option(table, entry.key);
    const SceneInfo* scene = find_scene(program, entry.section);
    if (scene == nullptr && !entry.section.empty() && entry.section != "screensaver")
        return "it is in the section " + in_quotes(entry.section) + ", which is not one of " +
               joined(scene_names(program)) + ", screensaver";
    if (option == nullptr) return "there is no option " + in_quotes(entry.key) + suggestion_for(entry.key, table, "");
    if (option->use == OptionInfo::Use::action) return in_quotes(entry.key) + " works only on the command line";
    if (scene != nullptr && entry.key == "scene")
        return "'scene' belongs before the first section, or in [screensaver]";
    if (scene != nullptr && !option->applies_to(scene->name))
        return "the scene " + scene->name + " has no option " + in_quotes(entry.key);
    return "";
}

}  // namespace

std::filesystem::path user_config_file(const Program& program) {
    const std::filesystem::path folder = user_config_folder();
    return folder.empty() ? folder : folder / to_path(program.name) / "config.toml";
}

std::string read_config_text(const std::filesystem::path& file) {
    try {
        return std::string(as_text(InputFile(file).all(max_config_megabytes)));
    } catch (const BadContent& error) {
        throw cannot_read("config file", to_text(file), error.what());
    }
}

Config read_config(const std::filesystem::path& file, const Program& program) {
    return parse_config(read_config_text(file), file, program);
}

Config parse_config(std::string_view text, const std::filesystem::path& file, const Program& program) {
    const std::vector<OptionInfo> table = option_table(program);
    const std::string name = in_quotes(to_text(file));
    Config config;
    for (TomlEntry& entry : read_toml(text, name)) {
        const std::string place = name + " line " + std::to_string(entry.line) + ": ";
        if (const std::string reason = objection(entry, table, program); !reason.empty())
            throw InputError(place + reason);

        const bool repeatable = find_option(table, entry.key)->repeatable;
        Given& given = config[entry.section][entry.key];
        if (!repeatable && !given.origin.empty()) throw InputError(place + in_quotes(entry.key) + " is set twice");
        // A list of colours may be an array.
        if (!repeatable && !entry.values.empty()) entry.values = {joined(entry.values, ",")};
        // No shell has been at this text.
        for (std::string& value : entry.values)
            if (value.starts_with("~/") && !home_folder().empty())
                value = to_text(home_folder() / to_path(value.substr(2)));
        given.origin = place + entry.key;
        given.folder = file.parent_path();
        given.values.insert(given.values.end(), entry.values.begin(), entry.values.end());
    }
    return config;
}

}  // namespace emberfin
