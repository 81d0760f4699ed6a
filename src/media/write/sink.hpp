#pragma once

#include "picture.hpp"

#include <emberfin/error.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace emberfin {

/// All that a sink is told before its first picture. It outlives the sink.
struct Film {
    /// As the user typed it; "-" is standard output.
    std::string name = {};
    Size size = {};
    std::int64_t frames = 1;
    double fps = 60;
    bool transparent = false;
    /// Files that must not be overwritten.
    std::vector<std::filesystem::path> inputs = {};
    Warn warn = {};
    /// Plays the film in advance, and shows `look` at most `count` of its pictures, evenly spread.
    std::function<void(std::int64_t count, const std::function<void(const Picture&)>& look)> preview = {};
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

}  // namespace emberfin
