#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace emberfin {

using Bytes = std::vector<std::uint8_t>;

/// Whoever was reading a pipe has had enough. That is no failure.
class PipeClosed : public std::runtime_error {
public:
    PipeClosed() : std::runtime_error("the pipe was closed") {}
};

/// A file or stdout, written from start to end. Every failure throws, with the system's reason.
class ByteStream {
public:
    /// Standard output.
    ByteStream();
    /// Messages call the file `name`.
    ByteStream(const std::filesystem::path& file, const std::filesystem::path& name);

    void write(std::span<const std::uint8_t> bytes);
    void write(std::string_view text);
    /// Without this, the last bytes may be lost unnoticed.
    void close();

private:
    void check() const;

    std::string name_;
    std::ofstream file_;
    bool is_stdout_ = false;
};

/// Returns `target` if it may be written: its folder exists, and it is neither a folder, nor read-only, nor one of
/// `inputs`. Throws an InputError otherwise.
std::filesystem::path checked_target(std::filesystem::path target, std::span<const std::filesystem::path> inputs);

/// A hidden folder beside a target, where files are written before they take their real names in one step.
/// Destruction removes it with whatever was not published.
class Drafts {
public:
    /// A symbolic link is followed, so the file behind it is the one replaced.
    explicit Drafts(const std::filesystem::path& target);
    Drafts(const Drafts&) = delete;
    Drafts& operator=(const Drafts&) = delete;
    ~Drafts();

    /// Where to write what will become `target`.
    [[nodiscard]] std::filesystem::path path_for(const std::filesystem::path& target) const;
    [[nodiscard]] ByteStream open(const std::filesystem::path& target) const { return {path_for(target), target}; }

    /// Moves the finished draft over `target`, whose permissions it takes. Returns its size in bytes.
    std::uintmax_t publish(const std::filesystem::path& target) const;

private:
    std::filesystem::path folder_;
};

/// One file that replaces its target only when it is complete.
class Draft {
public:
    /// Throws as `checked_target` does.
    explicit Draft(std::filesystem::path target, std::span<const std::filesystem::path> inputs = {})
        : target_(std::move(target)), drafts_(checked_target(target_, inputs)) {}

    [[nodiscard]] std::filesystem::path path() const { return drafts_.path_for(target_); }
    [[nodiscard]] ByteStream open() const { return drafts_.open(target_); }
    std::uintmax_t publish() const { return drafts_.publish(target_); }

private:
    std::filesystem::path target_;
    Drafts drafts_;
};

}  // namespace emberfin
