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
std::string objection(const TomlEntry& entry, const OptionInfo* option, const Program& program) {
    const bool for_one_scene = find_scene(program, entry.section) != nullptr;
    if (!for_one_scene && !entry.section.empty() && entry.section != "screensaver")
        return "there is no section " + in_quotes(entry.section) + "; there are " + joined(scene_names(program)) +
               " and screensaver";
    if (entry.key == "scene" && !for_one_scene) return "";
    if (option == nullptr) return "there is no option " + in_quotes(entry.key);
    if (option->use == OptionInfo::Use::action) return in_quotes(entry.key) + " works only on the command line";
    if (for_one_scene && !option->applies_to(entry.section))
        return "the scene " + entry.section + " has no option " + in_quotes(entry.key);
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
        const OptionInfo* option = find_option(table, entry.key);
        if (const std::string reason = objection(entry, option, program); !reason.empty())
            throw InputError(place + reason);
        if (entry.values.empty()) continue;

        const bool repeatable = option != nullptr && option->repeatable;
        Given& given = config[entry.section][entry.key];
        if (!repeatable && !given.values.empty()) throw InputError(place + in_quotes(entry.key) + " is set twice");
        // A list of colours may be an array.
        if (!repeatable) entry.values = {joined(entry.values, ",")};
        given.origin = place + entry.key;
        given.folder = file.parent_path();
        given.values.insert(given.values.end(), entry.values.begin(), entry.values.end());
    }
    return config;
}

}  // namespace emberfin
