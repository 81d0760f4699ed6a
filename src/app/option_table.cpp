#include "option_table.hpp"

#include "text.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace emberfin {
namespace {

using Use = OptionInfo::Use;
using Kind = Option::Kind;

std::vector<OptionInfo> runner_options() {
    std::vector<OptionInfo> table;
    const auto group = [&](const char* title, std::vector<OptionInfo> options) {
        for (OptionInfo& option : options) {
            option.group = title;
            table.push_back(std::move(option));
        }
    };
    group("General", {
                         {"scene", "NAME", "The same as SCENE"},
                         {"list", "", "List the scenes, backends and palettes", Use::action},
                         {"config", "FILE", "Read options from this TOML file, not the per-user one", Use::action},
                         {"no-config", "", "Do not read the per-user config file", Use::action},
                         {"stats", "", "At exit, print one line of JSON on stderr"},
                     });
    group("Picture", {
                         {"size", "WxH", "The canvas"},
                         {"window", "WxH", "The window, or a file's pictures; the canvas by default"},
                         {"scaling", "fit|integer|stretch", "How the canvas fills the window"},
                         {"filter", "nearest|smooth", "How it and the sprites are sampled"},
                         {"seed", "N|random", "0 by default; random for a screensaver"},
                     });
    group("Time", {
                      {"start", "N", "Begin after N steps; files begin with the scene settled"},
                      {"speed", "X", "The pace of the scene; 1 is natural"},
                      {"fps", "R", "The frame rate; the display's, or in files 60 (GIF: 50)"},
                      {"frames", "N", "Stop after N frames"},
                      {"duration", "SECONDS", "Stop after that long"},
                      {"lockstep", "", "Exactly one step between frames, with no waiting"},
                  });
    group("Window", {
                        {"backend", "auto|directx|sdl", "auto is DirectX on Windows, then SDL"},
                        {"gpu", "auto|on|off", "Draw with textures, or on the CPU"},
                        {"fullscreen", "", "Borderless, with no mode change", Use::window},
                        {"display", "N", "Which display; 0 is the primary", Use::window},
                        {"exclusive", "", "DirectX: a real display mode of the canvas's size", Use::window},
                        {"screenshot", "FILE.png", "Save the last frame as it was really drawn", Use::window},
                    });
    group("Screensaver",
          {
              {"screensaver", "", "Cover every display until a key or the mouse is touched", Use::action},
              {"root", "", "Draw in XScreenSaver's window, or the root window", Use::action},
              {"window-id", "ID", "Draw in that window", Use::action},
          });
    group("Files", {
                       {"output", "FILE", "Draw to .png, .gif, .mp4, .webm, .y4m or - (Y4M on stdout)", Use::action},
                       {"loop", "", "Make a seamless loop", Use::file},
                       {"transparent", "", "Alpha instead of the background", Use::file},
                       {"sheet", "", "All frames in one PNG, with a JSON atlas", Use::file},
                   });
    return table;
}

/// What the user sees of a scene's option. Some kinds bring others along.
std::vector<OptionInfo> spelled_out(const Option& option) {
    const auto alone = [&](const char* value) { return OptionInfo{option.name, value, option.help}; };
    const std::string range = ", " + to_text(option.min) + " to " + to_text(option.max);
    switch (option.kind) {
        case Kind::integer: return {{option.name, "N", option.help + range}};
        case Kind::number: return {{option.name, "F", option.help + range}};
        case Kind::text: return {alone("TEXT")};
        case Kind::color: return {alone("RRGGBB")};
        case Kind::picture: return {alone("IMAGE")};
        case Kind::backdrop: return {alone("RRGGBB|IMAGE")};
        case Kind::sprites:
            return {
                {.name = option.name, .value = "FILE|FOLDER", .help = option.help + "; repeatable", .repeatable = true},
                {"key", "auto|none|RRGGBB", "The colour that is clear in those pictures"}};
        case Kind::palette:
            return {alone("NAME|FILE|RRGGBB,..."),
                    {"palette-order", "brightness|file", "The order of its colours, from cold to hot"},
                    {"palette-blend", "", "Blend between its colours"},
                    {"print-palette", "", "Print its colours as they were read, and exit", Use::action}};
    }
    throw std::invalid_argument("the option " + in_quotes(option.name) + " has no valid kind");
}

void add_scene_option(std::vector<OptionInfo>& table, OptionInfo option, const SceneInfo& scene) {
    option.group = "Options of the scenes";
    const OptionInfo* known = find_option(table, option.name);
    if (option.name == "help" || option.name == "version" ||
        (known != nullptr && (known->scenes.empty() || known->value != option.value)))
        throw std::invalid_argument("the scene " + in_quotes(scene.name) + " declares the option " +
                                    in_quotes(option.name) + ", which already has another meaning");
    OptionInfo& entry = known != nullptr ? table[known - table.data()] : table.emplace_back(std::move(option));
    if (entry.scenes.empty() || entry.scenes.back() != scene.name) entry.scenes.push_back(scene.name);
}

void check_scene(const SceneInfo& scene, const Program& program) {
    const auto require = [&](bool condition, const char* need) {
        if (!condition) throw std::invalid_argument("the scene " + in_quotes(scene.name) + " needs " + need);
    };
    require(!scene.name.empty() && scene.name != "screensaver" && find_scene(program, scene.name) == &scene,
            "a name of its own");
    require(static_cast<bool>(scene.create), "a `create` function");
    require(scene.steps_per_second > 0 && scene.steps_per_second <= 10000, "`steps_per_second` above 0, up to 10000");
    require(std::min(scene.canvas.width, scene.canvas.height) >= 1 &&
                std::max(scene.canvas.width, scene.canvas.height) <= max_side,
            "a `canvas` with sides from 1 to `max_side`");
    for (const Option& option : scene.options) {
        const bool needs_default =
            option.kind == Kind::integer || option.kind == Kind::number || option.kind == Kind::palette;
        require(!option.name.empty(), "a name for each option");
        require(!needs_default || !option.initial.empty(), "an `initial` value for each number and palette option");
    }
}

/// How many letters must be added, removed or changed.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t i = 1; i < costs.size(); ++i) {
            const std::size_t cost =
                std::min({costs[i] + 1, costs[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)});
            diagonal = std::exchange(costs[i], cost);
        }
    }
    return costs.back();
}

}  // namespace

bool OptionInfo::applies_to(std::string_view scene) const {
    return scenes.empty() || std::find(scenes.begin(), scenes.end(), scene) != scenes.end();
}

std::vector<OptionInfo> option_table(const Program& program) {
    if (program.name.empty() || program.scenes.empty())
        throw std::invalid_argument("a Program needs a name and at least one scene");
    std::vector<OptionInfo> table = runner_options();
    for (const SceneInfo& scene : program.scenes) {
        check_scene(scene, program);
        for (const Option& option : scene.options)
            for (OptionInfo& entry : spelled_out(option)) add_scene_option(table, std::move(entry), scene);
    }
    return table;
}

const OptionInfo* find_option(const std::vector<OptionInfo>& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &OptionInfo::name);
    return found != table.end() ? &*found : nullptr;
}

std::string suggestion_for(std::string_view typed, const std::vector<OptionInfo>& table, std::string_view dashes) {
    const auto distance = [&](const OptionInfo& option) { return edit_distance(typed, option.name); };
    const OptionInfo& nearest = *std::ranges::min_element(table, {}, distance);
    return distance(nearest) <= 2 && typed.size() > 3 ? "; did you mean " + std::string(dashes) + nearest.name + "?"
                                                      : "";
}

const SceneInfo* find_scene(const Program& program, std::string_view name) {
    const auto found = std::ranges::find(program.scenes, lower_case(name),
                                         [](const SceneInfo& scene) { return lower_case(scene.name); });
    return found != program.scenes.end() ? &*found : nullptr;
}

std::vector<std::string> scene_names(const Program& program) {
    std::vector<std::string> names(program.scenes.size());
    std::ranges::transform(program.scenes, names.begin(), &SceneInfo::name);
    return names;
}

}  // namespace emberfin
