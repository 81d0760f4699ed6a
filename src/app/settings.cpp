#include "settings.hpp"

#include "backends.hpp"
#include "scene_options.hpp"
#include "text.hpp"

#include <cstdlib>
#include <limits>

namespace emberfin {
namespace {

constexpr std::int64_t max_count = 1'000'000'000;

Timing read_timing(const GivenOptions& given) {
    Timing timing{.lockstep = is_set(given, "lockstep")};
    if (const Given* start = find_given(given, "start")) timing.start = start->integer(0, max_count);
    if (const Given* speed = find_given(given, "speed"))
        timing.speed = speed->number(Timing::least_speed, Timing::most_speed);
    if (const Given* fps = find_given(given, "fps")) timing.fps = fps->number(0.1, 1000);
    if (const Given* frames = find_given(given, "frames")) timing.frames = frames->integer(1, max_count);
    if (const Given* duration = find_given(given, "duration")) timing.duration = duration->number(0.001, max_count);
    return timing;
}

View read_view(const SceneInfo& scene, const GivenOptions& given) {
    View view{.filter = scene.filter};
    if (const Given* scaling = find_given(given, "scaling"))
        view.scaling = scaling->choice<Scaling>({"fit", "integer", "stretch"});
    if (const Given* filter = find_given(given, "filter")) view.filter = filter->choice<Filter>({"nearest", "smooth"});
    return view;
}

std::uint32_t read_seed(const GivenOptions& given, std::uint32_t random_seed) {
    const Given* seed = find_given(given, "seed");
    if (seed == nullptr) return is_screensaver(given) ? random_seed : 0;
    if (lower_case(seed->text()) == "random") return random_seed;
    return static_cast<std::uint32_t>(seed->integer(0, std::numeric_limits<std::uint32_t>::max()));
}

/// The window to draw in: the one named, else XScreenSaver's, else the root.
std::uint64_t read_host(const GivenOptions& given) {
    constexpr std::int64_t max_id = std::numeric_limits<std::int64_t>::max();
    if (const Given* id = find_given(given, "window-id")) return id->integer(1, max_id);
    const char* from_xscreensaver = std::getenv("XSCREENSAVER_WINDOW");
    if (from_xscreensaver == nullptr || *from_xscreensaver == '\0') return 0;
    return Given{"XSCREENSAVER_WINDOW", {std::string(trimmed(from_xscreensaver))}}.integer(1, max_id);
}

WindowOptions read_window(const GivenOptions& given) {
    WindowOptions window;
    if (const Given* gpu = find_given(given, "gpu")) window.gpu = gpu->choice<Gpu>({"auto", "on", "off"});
    if (const Given* display = find_given(given, "display"))
        window.display = static_cast<int>(display->integer(0, 999));
    if (is_hosted(given)) {
        window.role = WindowOptions::Role::embedded;
        window.host = read_host(given);
    } else if (is_set(given, "screensaver")) {
        window.role = WindowOptions::Role::screensaver;
    } else {
        window.fullscreen = is_set(given, "fullscreen");
        window.exclusive = is_set(given, "exclusive");
    }
    return window;
}

}  // namespace

void try_scene(const Settings& settings) {
    Setup setup = settings.setup;
    setup.canvas = {64, 48};
    settings.scene->create(setup);
}

bool is_hosted(const GivenOptions& given) {
    return is_set(given, "root") || given.contains("window-id");
}

bool is_screensaver(const GivenOptions& given) {
    return is_set(given, "screensaver") || is_hosted(given);
}

Settings read_settings(const SceneInfo& scene, const GivenOptions& given, std::uint32_t random_seed, const Warn& warn) {
    Settings settings{.scene = &scene,
                      .setup = {.canvas = scene.canvas, .seed = read_seed(given, random_seed)},
                      .view = read_view(scene, given),
                      .timing = read_timing(given),
                      .stats = is_set(given, "stats"),
                      .window = read_window(given)};
    if (const Given* backend = find_given(given, "backend")) settings.backend = lower_case(backend->text());
    check_backend_name(settings.backend);

    const Given* size = find_given(given, "size");
    const Given* window = find_given(given, "window");
    settings.follows_window = scene.follows_window && size == nullptr && !settings.window.exclusive;
    if (size != nullptr) settings.setup.canvas = size->size();
    if (window != nullptr && settings.follows_window) settings.setup.canvas = window->size();
    settings.window.size = window != nullptr && !settings.window.exclusive ? window->size() : settings.setup.canvas;
    settings.window.vsync = !settings.timing.lockstep;
    settings.window.has_sprites = scene.layers != Layers::indexed;
    if (const Given* screenshot = find_given(given, "screenshot")) settings.screenshot = screenshot->path();

    settings.record = {.loop = is_set(given, "loop"),
                       .transparent = is_set(given, "transparent"),
                       .sheet = is_set(given, "sheet"),
                       .size = settings.window.size,
                       .view = settings.view};
    if (const Given* output = find_given(given, "output")) settings.record.output = to_text(output->path());

    // Last, so that a mistyped option is reported before any file is read.
    settings.setup.options = read_scene_options(scene, given, warn, settings.record.inputs);
    return settings;
}

}  // namespace emberfin
