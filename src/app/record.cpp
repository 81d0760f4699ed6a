#include "record.hpp"

#include "record_playback.hpp"
#include "record_progress.hpp"
#include "terminal.hpp"
#include "text.hpp"
#include "write/files.hpp"
#include "write/sink.hpp"

#include <array>
#include <limits>

namespace emberfin {
namespace {

struct Format {
    std::string_view extension;
    std::unique_ptr<Sink> (*open)(const Film&);
    bool has_alpha = true;
    /// The length where the user gives none. 0 is one frame.
    double usual_seconds = 5;
    double most_fps = std::numeric_limits<double>::infinity();
};

constexpr Format y4m = {".y4m", open_y4m, false};
constexpr std::array formats = {
    Format{".png", open_png_files},
    Format{.extension = ".gif", .open = open_gif, .most_fps = fastest_gif},
    Format{".mp4", open_mp4, false},
    Format{".webm", open_webm},
    y4m,
};

Format format_named(const std::string& name) {
    if (name == "-") return y4m;
    std::vector<std::string_view> extensions;
    for (const Format& format : formats) {
        if (lower_case(name).ends_with(format.extension)) return format;
        extensions.push_back(format.extension);
    }
    throw InputError("cannot write " + in_quotes(name) + ": unknown extension; use one of " + joined(extensions));
}

Format format_for(const RecordOptions& options) {
    const std::string name = in_quotes(options.output);
    Format format = format_named(options.output);
    const bool one_png = format.extension == ".png" && !is_numbered(options.output);
    if (options.sheet && !one_png) throw InputError("--sheet needs the name of one .png file, not " + name);
    if (options.transparent && !format.has_alpha)
        throw InputError("--transparent: " + std::string(format.extension) + " has no alpha; use .webm, .gif or .png");
    if (options.output == "-" && is_terminal(stdout))
        throw InputError("'--output -' writes video, and stdout is a terminal; pipe it to a program or a file");
    if (options.sheet) return {.extension = format.extension, .open = open_sheet, .usual_seconds = 1};
    if (one_png) format.usual_seconds = 0;
    return format;
}

double frame_rate(const Format& format, const Timing& timing) {
    return std::min(timing.fps.value_or(60), format.most_fps);
}

/// One run from the first check to the closing line.
class Recording {
public:
    Recording(const SceneInfo& info, Setup setup, const Timing& timing, const RecordOptions& options, const Warn& warn)
        : info_(info),
          options_(options),
          format_(format_for(options)),
          schedule_(make_schedule(info, timing, frame_rate(format_, timing), format_.usual_seconds, options.loop)),
          setup_(std::move(setup)),
          film_{.name = options.output,
                .scene = info.name,
                .size = options.size.value_or(setup_.canvas),
                .frames = schedule_.frames,
                .fps = schedule_.fps,
                .transparent = options.transparent,
                .plain_sprites = info.layers == Layers::sprites && options.view.filter == Filter::nearest,
                .inputs = options.inputs,
                .warn = warn,
                .preview = [this](std::int64_t count, const auto& look) { preview(count, look); }},
          slowed_(timing.fps > schedule_.fps) {
        setup_.loop_steps = schedule_.loop_steps;
        setup_.transparent = options.transparent;
        // A pipe leaves nothing to tidy up, and a write to it may block for ever.
        if (options.output != "-") stop_requests_.emplace();
    }

    RunStats run() {
        const auto sink = format_.open(film_);
        Playback playback = new_playback();
        if (slowed_)
            film_.warn("browsers slow down a GIF of more than " + to_text(film_.fps) + " frames a second; using " +
                       to_text(film_.fps));
        if (options_.loop) schedule_.start = playback.settle(schedule_.start, schedule_.loop_steps);
        playback.advance_to(schedule_.start);
        try {
            play(playback, *sink);
        } catch (const PipeClosed&) {
            return stats_;
        } catch (const std::exception&) {
            // Ctrl-C reaches ffmpeg too, and then its failure is not the cause.
            stop_if_asked();
            throw;
        }
        stop_if_asked();
        report(sink->publish());
        return stats_;
    }

private:
    void play(Playback& playback, Sink& sink) {
        Progress progress(schedule_.frames);
        while (stats_.frames < schedule_.frames) {
            stop_if_asked();
            sink.add(playback.picture_at(schedule_.moment_of(stats_.frames)));
            progress.show(++stats_.frames);
            stats_.steps = playback.step() - schedule_.start;
            stats_.seconds = progress.seconds();
        }
        sink.finish();
        stats_.seconds = progress.seconds();
    }

    /// A scene gives the same frames whenever it is built, so a second one can run ahead.
    void preview(std::int64_t count, const std::function<bool(const Picture&)>& look) const {
        Playback ahead = new_playback();
        count = std::min(count, schedule_.frames);
        for (std::int64_t i = 0; i < count; ++i)
            if (!look(ahead.picture_at(schedule_.moment_of(i * schedule_.frames / count)))) return;
    }

    [[nodiscard]] Playback new_playback() const {
        return {info_, setup_, options_, [this] { stop_if_asked(); }};
    }

    void stop_if_asked() const {
        if (stop_requests_ && stop_requests_->any())
            throw std::runtime_error("interrupted; " + in_quotes(film_.name) + " was not written");
    }

    void report(std::uintmax_t bytes) const {
        const std::string line = "Wrote " + (film_.name == "-" ? "stdout" : in_quotes(film_.name)) +
                                 (options_.sheet ? " and its .json atlas: " : ": ") + std::to_string(film_.frames) +
                                 (film_.frames == 1 ? " frame of " : " frames of ") + to_text(film_.size) + ", " +
                                 file_size_text(bytes);
        std::fprintf(stderr, "%s\n", line.c_str());
    }

    const SceneInfo& info_;
    const RecordOptions& options_;
    Format format_;
    Schedule schedule_;
    Setup setup_;
    Film film_;
    bool slowed_;
    std::optional<StopRequests> stop_requests_;
    RunStats stats_ = {.backend = "file", .renderer = "cpu"};
};

}  // namespace

RunStats record(const SceneInfo& info, Setup setup, const Timing& timing, const RecordOptions& options,
                const Warn& warn) {
    return Recording(info, std::move(setup), timing, options, warn).run();
}

}  // namespace emberfin
