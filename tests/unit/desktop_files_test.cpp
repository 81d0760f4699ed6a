// The descriptions that X11 screensaver hosts read must say what the program does.

#include "command_line.hpp"
#include "read/palette_source.hpp"
#include "request.hpp"
#include "scenes.hpp"
#include "support/check.hpp"
#include "support/locations.hpp"
#include "support/scratch.hpp"

#include <iterator>
#include <sstream>

using namespace emberfin;
using namespace emberfin::test;

namespace {

std::vector<std::string> lines_of(const std::string& name) {
    std::istringstream text(contents_of(source_file("assets/desktop/" + name)));
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) lines.emplace_back(trimmed(line));
    return lines;
}

std::string attribute(const std::string& line, const std::string& name) {
    const std::size_t label = line.find(' ' + name + "=\"");
    if (label == std::string::npos) return "";
    const std::size_t start = label + name.size() + 3;
    return line.substr(start, line.find('"', start) - start);
}

Settings settings_from(const std::string& command) {
    static const Program program = emberfin_program();
    std::istringstream words(command + " --no-config");
    const Request request(program, read_command_line({std::istream_iterator<std::string>(words), {}}, program).options);
    return request.settings_for(request.first_scene(), {});
}

/// The value that a hosted remaster gets for a numeric option.
double value_of(const std::string& name, const std::string& arguments) {
    if (name == "speed") return settings_from("--root " + arguments).timing.speed;
    const bool of_blaze = find_option(option_table(emberfin_program()), name)->applies_to("blaze");
    return settings_from((of_blaze ? "--root blaze " : "--root reef ") + arguments).setup.options.number(name);
}

}  // namespace

TEST_CASE("XScreenSaver's settings page has the program's options, ranges and defaults") {
    const std::vector<OptionInfo> table = option_table(emberfin_program());
    std::vector<std::string> choices;
    int numbers = 0;
    for (const std::string& line : lines_of("emberfin.xml")) {
        CAPTURE(line);
        const std::string id = attribute(line, "id");
        if (line.starts_with("<option")) {
            const std::string arguments = attribute(line, "arg-set");
            const Settings settings = settings_from("--root " + arguments);
            CHECK((settings.scene->name == (id == "usual" ? "blaze" : id) || arguments == "--palette " + id ||
                   id == "own"));
            CHECK_MESSAGE((arguments.empty() || arguments[0] == '-'), "XScreenSaver reads back only such words");
            choices.push_back(id);
        } else if (line.starts_with("<number") || line.starts_with("<file")) {
            CHECK(attribute(line, "arg") == "--" + id + " %");
            REQUIRE(find_option(table, id) != nullptr);
        }
        if (!line.starts_with("<number")) continue;
        ++numbers;
        CHECK(value_of(id, "") == std::stod(attribute(line, "default")));
        for (const char* end : {"low", "high"})
            CHECK(value_of(id, "--" + id + " " + attribute(line, end)) == std::stod(attribute(line, end)));
    }
    CHECK(numbers == 5);
    for (const auto& names : {scene_names(emberfin_program()), built_in_palette_names()})
        for (const std::string& name : names) CHECK_MESSAGE(std::ranges::count(choices, name) == 1, name);
}

TEST_CASE("the entry for MATE and Xfce draws the default screensaver in their window") {
    const std::vector<std::string> lines = lines_of("screensaver.desktop");
    const std::string label = "Exec=emberfin";
    const auto exec = std::ranges::find_if(lines, [&](const std::string& line) { return line.starts_with(label); });
    REQUIRE(exec != lines.end());
    const Settings settings = settings_from(exec->substr(label.size()));
    CHECK(settings.window.role == WindowOptions::Role::embedded);
    CHECK(settings.scene->name == "blaze");
}
