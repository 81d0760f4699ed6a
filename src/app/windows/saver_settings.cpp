#include "saver_settings.hpp"

#include "option_table.hpp"
#include "text.hpp"
#include "write/files.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

namespace emberfin {
namespace {

constexpr const char* saver_section = "screensaver";

const Warn ignore_warning = [](const std::string&) {};

GivenOptions as_screensaver(GivenOptions options = {}) {
    options["screensaver"] = {"--screensaver", {"true"}};
    return options;
}

std::optional<std::string> text_in(const std::filesystem::path& file) {
    try {
        std::string text = read_config_text(file);
        if (text.find('\0') == std::string::npos) return text;
    } catch (const InputError&) {
        // `find_problem` reports it.
    }
    return std::nullopt;
}

std::string find_problem(const Program& program) {
    try {
        const Request request(program, as_screensaver());
        try_scene(request.settings_for(request.first_scene(), ignore_warning));
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

/// Explorer's "Copy as path" adds quotation marks.
std::vector<std::string> values_of(const SaverField& field) {
    std::vector<std::string> values;
    std::istringstream text(field.text);
    for (std::string item; std::getline(text, item, field.option.kind == Option::Kind::sprites ? '|' : '\n');) {
        if (field.option.kind != Option::Kind::text) std::erase(item, '"');
        if (field.option.kind == Option::Kind::number) std::ranges::replace(item, ',', '.');
        if (!trimmed(item).empty()) values.emplace_back(trimmed(item));
    }
    return values;
}

/// Renames a file that we cannot edit, so that it is not lost.
void set_aside(const std::filesystem::path& file) {
    std::filesystem::path name = file;
    while (std::filesystem::exists(name)) name += ".old";
    std::filesystem::rename(file, name);
}

}  // namespace

SaverSettings::SaverSettings(const Program& program)
    : program_(program),
      file_(user_config_file(program)),
      text_(text_in(file_)),
      editor_(text_.value_or(""), program),
      problem_(find_problem(program)) {}

Request SaverSettings::request_for(const ConfigEditor& editor, GivenOptions options) const {
    return {program_, as_screensaver(std::move(options)), parse_config(editor.text(), file_, program_)};
}

const SceneInfo& SaverSettings::scene() const {
    try {
        return request_for(editor_).first_scene();
    } catch (const InputError&) {
        return request_for({"", program_}).first_scene();
    }
}

std::vector<SaverField> SaverSettings::fields(const SceneInfo& scene) const {
    std::vector<Option> options = scene.options;
    options.push_back({.name = "speed",
                       .help = "The pace of the scene",
                       .initial = "1",
                       .min = Timing::least_speed,
                       .max = Timing::most_speed});
    const GivenOptions given = request_for(editor_).options_for(scene);
    std::vector<SaverField> fields;
    for (const Option& option : options) {
        const Given* value = find_given(given, option.name);
        fields.push_back({option, value != nullptr ? joined(value->values, " | ") : option.initial});
    }
    return fields;
}

void SaverSettings::save(const SceneInfo& scene, const std::vector<SaverField>& edited) const {
    if (file_.empty()) throw InputError("there is nowhere to save the settings: APPDATA is not set");
    const std::vector<SaverField> before = fields(scene);
    ConfigEditor editor = editor_;
    editor.set(saver_section, "scene", {scene.name});
    // Checked as if typed on the command line, so that a message names the field and not a line that is unsaved.
    GivenOptions typed;
    for (std::size_t i = 0; i < edited.size(); ++i) {
        const std::string& key = edited[i].option.name;
        const std::vector<std::string> values = values_of(edited[i]);
        if (!values.empty()) typed[key] = {label_of(edited[i].option), values, file_.parent_path()};
        if (edited[i].text != before.at(i).text) editor.set(saver_section, key, values);
    }
    try_scene(request_for(editor, typed).settings_for(scene, ignore_warning));

    std::filesystem::create_directories(file_.parent_path());
    const Drafts drafts(file_);
    ByteStream draft = drafts.open(file_);
    draft.write(editor.text());
    draft.close();
    if (!text_ && std::filesystem::exists(file_)) set_aside(file_);
    drafts.publish(file_);
}

std::string label_of(const Option& option) {
    std::string label = option.name;
    std::ranges::replace(label, '-', ' ');
    label.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(label.front())));
    return label;
}

}  // namespace emberfin
