#include "request.hpp"

#include "option_table.hpp"
#include "text.hpp"

#include <random>

namespace emberfin {
namespace {

std::filesystem::path choose_config_file(const Program& program, const GivenOptions& command_line) {
    if (const Given* named = find_given(command_line, "config")) return named->path();
    // A command that makes a file must make the same file for everybody.
    if (is_set(command_line, "no-config") || command_line.contains("output")) return {};
    const std::filesystem::path file = user_config_file(program);
    std::error_code unreadable;
    return std::filesystem::exists(file, unreadable) ? file : std::filesystem::path();
}

}  // namespace

Request::Request(const Program& program, GivenOptions command_line)
    : program_(&program),
      command_line_(std::move(command_line)),
      config_file_(choose_config_file(program, command_line_)),
      config_(config_file_.empty() ? Config() : read_config(config_file_, program)),
      random_seed_(std::random_device()()) {
    check_command_line();
}

Request::Request(const Program& program, GivenOptions command_line, Config config)
    : program_(&program), command_line_(std::move(command_line)), config_(std::move(config)), random_seed_(0) {}

GivenOptions Request::merged(std::string_view scene) const {
    GivenOptions options = command_line_;
    const auto add_weaker = [&](std::string_view section) {
        if (const auto found = config_.find(section); found != config_.end())
            options.insert(found->second.begin(), found->second.end());
    };
    if (is_screensaver(command_line_)) {
        add_weaker("screensaver");
        // These are for a run that somebody waits for. An empty entry keeps the weaker sections' out.
        for (const char* name : {"duration", "frames", "lockstep", "screenshot"}) options.try_emplace(name);
    }
    add_weaker(lower_case(scene));
    add_weaker("");
    std::erase_if(options, [](const auto& option) { return option.second.values.empty(); });
    return options;
}

const SceneInfo& Request::first_scene() const {
    const GivenOptions options = merged("");
    if (const Given* named = find_given(options, "scene")) {
        const SceneInfo* scene = find_scene(*program_, named->text());
        if (scene == nullptr) named->reject("one of " + joined(scene_names(*program_)));
        return *scene;
    }
    const SceneInfo* saver = is_screensaver(options) ? find_scene(*program_, program_->screensaver_scene) : nullptr;
    return saver != nullptr ? *saver : program_->scenes.front();
}

GivenOptions Request::options_for(const SceneInfo& scene) const {
    return merged(scene.name);
}

Settings Request::settings_for(const SceneInfo& scene, const Warn& warn) const {
    Settings settings = read_settings(scene, options_for(scene), random_seed_, warn);
    settings.window.title = title_of(*program_);
    settings.window.icon = program_->icon;
    if (!config_file_.empty()) settings.record.inputs.push_back(config_file_);
    return settings;
}

void Request::check_command_line() const {
    const bool to_file = command_line_.contains("output");
    if (to_file && is_screensaver(command_line_)) throw InputError("--output cannot be used with a screensaver mode");
    // XScreenSaver's settings page passes all of its options, whichever scene is chosen there.
    const bool hosted = is_hosted(command_line_);
    const std::string& scene = first_scene().name;

    for (const OptionInfo& option : option_table(*program_)) {
        if (!command_line_.contains(option.name)) continue;
        const auto refuse = [&](const std::string& reason) { throw InputError("--" + option.name + reason); };
        if (!option.applies_to(scene) && !hosted)
            refuse(" is not an option of the scene " + scene + "; name " + joined(option.scenes, " or "));
        if (option.use == OptionInfo::Use::window && to_file) refuse(" cannot be used with --output");
        if (option.use == OptionInfo::Use::file && !to_file) refuse(" needs --output");
    }
}

}  // namespace emberfin
