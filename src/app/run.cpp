#include <emberfin/run.hpp>

#include "command_line.hpp"
#include "host.hpp"
#include "live.hpp"
#include "read/palette_source.hpp"
#include "scene_options.hpp"
#include "text.hpp"
#include "windows/saver.hpp"
#include "write/files.hpp"
#include "xscreensaver.hpp"

#include <cerrno>
#include <cstdio>
#include <new>
#include <system_error>

namespace emberfin {
namespace {

void print(const std::string& text) {
    if ((std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) && errno != EPIPE)
        throw std::system_error(errno, std::generic_category(), "cannot write to stdout");
}

std::string listing(const Program& program) {
    const auto row = [](std::string_view name, std::string_view summary) {
        return "  " + std::string(name) + std::string(name.size() < 9 ? 10 - name.size() : 1, ' ') +
               std::string(summary) + "\n";
    };
    std::string text = "Scenes:\n";
    for (const SceneInfo& scene : program.scenes) text += row(scene.name, scene.summary);
    text += "Backends:\n";
    for (const BackendInfo& backend : backends())
        if (backend.open != nullptr) text += row(backend.name, backend.summary);
    return text + "Palettes:\n  " + joined(built_in_palette_names(), " ") + "\n";
}

void print_stats(const RunStats& stats, std::uint32_t seed) {
    const double ms_per_frame = stats.frames > 0 ? 1000 * stats.seconds / static_cast<double>(stats.frames) : 0;
    const std::string line = R"({"backend":")" + stats.backend + R"(","renderer":")" + stats.renderer + R"(","seed":)" +
                             std::to_string(seed) + R"(,"frames":)" + std::to_string(stats.frames) + R"(,"steps":)" +
                             std::to_string(stats.steps) + R"(,"seconds":)" + std::to_string(stats.seconds) +
                             R"(,"ms_per_frame":)" + std::to_string(ms_per_frame) + "}\n";
    std::fputs(line.c_str(), stderr);
}

struct Plan {
    Request request;
    Settings settings;
};

Plan make_plan(const Program& program, const GivenOptions& command_line, const Warn& warn) {
    const Request request(program, command_line);
    return {request, request.settings_for(request.first_scene(), warn)};
}

/// Nobody is there to read a screensaver's error, and a blank screen would not say that a picture has moved.
Plan make_plan_or_defaults(const Program& program, GivenOptions command_line, const Warn& warn) {
    if (is_hosted(command_line)) command_line = with_paths_unwrapped(program, command_line);
    if (!is_screensaver(command_line) || command_line.contains("config")) return make_plan(program, command_line, warn);
    try {
        Plan plan = make_plan(program, command_line, warn);
        if (!plan.settings.record.inputs.empty()) try_scene(plan.settings);
        return plan;
    } catch (const InputError& error) {
        command_line["no-config"] = {"--no-config", {"true"}};
        if (is_hosted(command_line)) command_line = without_pictures(program, command_line);
        Plan plan = make_plan(program, command_line, warn);
        warn(std::string(error.what()) + "; using the defaults");
        return plan;
    }
}

RunStats show(const Plan& plan, const Warn& warn) {
    if (const std::filesystem::path& file = plan.settings.screenshot; !file.empty()) {
        if (lower_case(to_text(file.extension())) != ".png")
            throw InputError("--screenshot: " + in_quotes(to_text(file)) + " does not end in .png");
        checked_target(file, plan.settings.record.inputs);
    }
    Desktop desktop = open_desktop(plan.settings.backend, plan.settings.window, warn);
    return play(desktop, plan.request, plan.settings, warn);
}

void obey(const std::vector<std::string>& arguments, const Program& program) {
    const Warn warn = [&](const std::string& line) {
        std::fprintf(stderr, "%s: %s\n", program.name.c_str(), line.c_str());
    };
    const CommandLine command_line = read_command_line(arguments, program);
    if (!command_line.answer.empty()) return print(command_line.answer);
    if (is_set(command_line.options, "list")) return print(listing(program));
    if (is_set(command_line.options, "print-palette")) {
        const Request request(program, command_line.options);
        std::string lines;
        for (const Color color : palette_as_read(request.first_scene(), request.options_for(request.first_scene())))
            lines += to_text(color) + "\n";
        return print(lines);
    }

    const Plan plan = make_plan_or_defaults(program, command_line.options, warn);
    const Settings& settings = plan.settings;
    const RunStats stats = settings.record.output.empty()
                               ? show(plan, warn)
                               : record(*settings.scene, settings.setup, settings.timing, settings.record, warn);
    if (settings.stats) print_stats(stats, settings.setup.seed);
}

}  // namespace

int run(int argc, char** argv, const Program& program) {
    const auto fail = [&](const char* reason, int status) {
        show_error(title_of(program), program.name + ": " + reason);
        return status;
    };
    try {
#ifdef _WIN32
        if (const auto arguments = obey_saver_switch(start_process(argc, argv), program)) obey(*arguments, program);
#else
        obey(start_process(argc, argv), program);
#endif
        return 0;
    } catch (const InputError& error) {
        return fail(error.what(), 2);
    } catch (const std::bad_alloc&) {
        return fail("out of memory; try a smaller --size or --count", 1);
    } catch (const std::exception& error) {
        return fail(error.what(), 1);
    }
}

}  // namespace emberfin
