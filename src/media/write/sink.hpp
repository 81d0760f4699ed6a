#pragma once

#include "picture.hpp"

#include <emberfin/error.hpp>

#include <cmath>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace emberfin {

/// All that a sink is told before its first picture. It outlives the sink.
struct Film {
    /// As the user typed it; "-" is standard output.
    std::string name = {};
    std::string scene = {};
    Size size = {};
    std::int64_t frames = 1;
    /// From 0.1 to 1000.
    double fps = 60;
    bool transparent = false;
    /// Nothing but sprites, point-sampled.
    bool plain_sprites = false;
    /// Files that must not be overwritten.
    std::vector<std::filesystem::path> inputs = {};
    Warn warn = {};
    /// Plays the film in advance, and shows `look` at most `count` of its pictures, evenly spread, until it returns
    /// false.
    std::function<void(std::int64_t count, const std::function<bool(const Picture&)>& look)> preview = {};

    /// How long a frame shows, in whole ticks. The rounding is spread, so that the sum is right at any rate.
    [[nodiscard]] std::int64_t ticks_of(std::int64_t frame, int ticks_per_second) const {
        const auto start_of = [&](std::int64_t number) {
            return std::llround(static_cast<double>(number * ticks_per_second) / fps);
        };
        return start_of(frame + 1) - start_of(frame);
    }
};

/// Encodes pictures. Opening one refuses all that can be foreseen, and nothing on disk is replaced before `publish`.
class Sink {
public:
    Sink() = default;
    Sink(const Sink&) = delete;
    Sink& operator=(const Sink&) = delete;
    virtual ~Sink() = default;

    /// Called `Film::frames` times.
    virtual void add(const Picture& picture) = 0;
    /// Waits until everything is written.
    virtual void finish() = 0;
    /// Gives the files their real names, and returns their size in bytes.
    virtual std::uintmax_t publish() = 0;
};

/// Whether the name of the file, not of its folders, holds a `%0Nd`.
bool is_numbered(const std::string& name);

/// A file for each picture, numbered from 0 if the name is.
std::unique_ptr<Sink> open_png_files(const Film& film);
/// One PNG with all pictures in a grid, and a JSON atlas of the same name.
std::unique_ptr<Sink> open_sheet(const Film& film);

/// Browsers play a delay under 20 ms as 100 ms.
inline constexpr double fastest_gif = 50;
std::unique_ptr<Sink> open_gif(const Film& film);

std::unique_ptr<Sink> open_y4m(const Film& film);
/// These two start the user's ffmpeg.
std::unique_ptr<Sink> open_mp4(const Film& film);
std::unique_ptr<Sink> open_webm(const Film& film);

}  // namespace emberfin
