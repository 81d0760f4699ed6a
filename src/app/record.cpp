#include "record.hpp"

#include "draw_scene.hpp"
#include "text.hpp"
#include "write/developer.hpp"
#include "write/sink.hpp"

namespace emberfin {

RunStats record(const SceneInfo& info, Setup setup, const Timing& timing, const RecordOptions& options,
                const Warn& warn) {
    if (!lower_case(options.output).ends_with(".png")) throw InputError(in_quotes(options.output) + " is not a .png");
    const Film film{.name = options.output,
                    .size = options.size.value_or(setup.canvas),
                    .frames = timing.frames.value_or(1),
                    .inputs = options.inputs,
                    .warn = warn};
    const auto sink = open_png_files(film);
    setup.transparent = options.transparent;
    const auto scene = info.create(setup);
    Developer developer(film.size, options.view, options.transparent);
    const double pace = timing.lockstep ? 1 : timing.speed * info.steps_per_second / timing.fps.value_or(60);
    std::int64_t step = -timing.start.value_or(info.warm_up_steps);
    Frame frame;
    for (std::int64_t number = 0; number < film.frames; ++number) {
        const double time = static_cast<double>(number) * pace;
        for (; step < static_cast<std::int64_t>(time); ++step) scene->update({});
        draw_scene(*scene, info, setup.canvas, static_cast<float>(time - static_cast<double>(step)), frame);
        sink->add(developer.develop(frame));
    }
    sink->finish();
    sink->publish();
    return {.backend = "file", .renderer = "cpu", .frames = film.frames, .steps = step};
}

}  // namespace emberfin
