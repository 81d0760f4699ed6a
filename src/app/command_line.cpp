#include "command_line.hpp"

#include "text.hpp"

#include <emberfin/error.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>

namespace emberfin {
namespace {

constexpr std::size_t help_column = 35;

/// XScreenSaver passes single dashes, and a shell turns `--sprite *.png` into several words.
std::vector<std::string> normalised(const std::vector<std::string>& arguments, const Program& program,
                                    const std::vector<OptionInfo>& table) {
    std::vector<std::string> words;
    for (const std::string& word : arguments) {
        if (words.size() >= 2 && !word.starts_with('-') && find_scene(program, word) == nullptr) {
            const std::string before = words[words.size() - 2];
            const OptionInfo* option = before.starts_with("--") ? find_option(table, before.substr(2)) : nullptr;
            if (option != nullptr && option->repeatable) words.push_back(before);
        }
        words.push_back(word == "-root" || word == "-window-id" ? "-" + word : word);
    }
    return words;
}

std::string help_row(const std::string& left, const std::string& right) {
    const std::string start = "  " + left;
    const std::string gap = start.size() + 2 > help_column ? "\n" + std::string(help_column, ' ')
                                                           : std::string(help_column - start.size(), ' ');
    return start + gap + right + "\n";
}

/// Such as "flame: classic; blaze: ember".
std::string scenes_and_defaults(const OptionInfo& option, const Program& program) {
    std::vector<std::string> parts;
    for (const std::string& name : option.scenes) {
        parts.push_back(name);
        for (const Option& declared : find_scene(program, name)->options)
            if (declared.name == option.name && !declared.initial.empty()) parts.back() += ": " + declared.initial;
    }
    return parts.empty() ? "" : " (" + joined(parts) + ")";
}

std::string help_text(const Program& program, const std::vector<OptionInfo>& table) {
    std::string text = "Usage: " + program.name + " [SCENE] [OPTIONS]\n\n";
    if (!program.summary.empty()) text += program.summary + "\n\n";
    text += "Scenes:\n";
    for (const SceneInfo& scene : program.scenes) text += help_row(scene.name, scene.summary);

    std::string group;
    for (const OptionInfo& option : table) {
        if (option.group != group) text += "\n" + option.group + ":\n";
        if (group.empty()) text += help_row("-h, --help", "Print this") + help_row("--version", "Print the version");
        group = option.group;
        text += help_row((option.name == "output" ? "-o, --" : "--") + option.name + " " + option.value,
                         option.help + scenes_and_defaults(option, program));
    }
    text += "\nKeys: Esc quits, F11 or Alt+Enter full screen, Space pauses, Tab next scene, F12 screenshot.\n";
    return program.examples.empty() ? text : text + "\nExamples:\n" + program.examples;
}

[[noreturn]] void reject_word(const std::string& word, const Program& program, const std::vector<OptionInfo>& table) {
    const std::string see_help = "; see " + program.name + " --help";
    if (!word.starts_with('-')) throw InputError("unexpected argument " + in_quotes(word) + see_help);
    const std::string name = word.substr(0, word.find('='));
    const std::string suggestion = suggestion_for(name.substr(name.starts_with("--") ? 2 : 1), table, "--");
    throw InputError("there is no option " + in_quotes(name) + (suggestion.empty() ? see_help : suggestion));
}

}  // namespace

CommandLine read_command_line(const std::vector<std::string>& arguments, const Program& program) {
    const std::vector<OptionInfo> table = option_table(program);
    CLI::App parser;
    parser.allow_extras()->allow_windows_style_options(false);
    parser.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    const CLI::Option* version = parser.add_flag("--version");
    for (const OptionInfo& option : table) {
        const std::string names = (option.name == "output" ? "-o,--" : "--") + option.name;
        if (option.value.empty())
            parser.add_flag(names);
        else
            parser.add_option(names)->expected(1)->type_name(option.value);
    }

    try {
        const std::vector<std::string> words = normalised(arguments, program, table);
        parser.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::CallForHelp&) {
        return {.answer = help_text(program, table)};
    } catch (const CLI::ParseError& error) {
        // Only the last word can lack its value, as any other takes the word after it.
        const OptionInfo* last =
            find_option(table, arguments.back() == "-o" ? "output" : std::string(arguments.back()).erase(0, 2));
        if (last != nullptr && !last->value.empty())
            throw InputError("--" + last->name + " needs a value: " + last->value);
        throw InputError(std::string(error.what()) + "; see " + program.name + " --help");
    }
    if (version->count() > 0) return {.answer = program.name + " " + program.version + "\n"};

    CommandLine result;
    for (const OptionInfo& option : table) {
        const std::string name = "--" + option.name;
        const std::vector<std::string>& values = parser.get_option(name)->results();
        if (!values.empty()) result.options[option.name] = {name, values};
    }
    for (const std::string& word : parser.remaining()) {
        if (word == "--") continue;
        if (word.starts_with('-') || result.options.contains("scene")) reject_word(word, program, table);
        if (find_scene(program, word) == nullptr)
            throw InputError(in_quotes(word) + " is neither an option's value nor a scene; there are " +
                             joined(scene_names(program)));
        result.options["scene"] = {"scene", {word}};
    }
    return result;
}

}  // namespace emberfin
