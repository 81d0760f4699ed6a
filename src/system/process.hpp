#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace emberfin {

/// A child process, started from a list of arguments with no shell. If it still runs at destruction it is killed.
class Process {
public:
    struct Options {
        /// The program, which is looked up on PATH, then its arguments.
        std::vector<std::string> arguments = {};
        /// Files that receive stdout and stderr. Empty discards them.
        std::filesystem::path output = {};
        std::filesystem::path errors = {};
    };

    /// Throws std::system_error; its code equals `no_such_file_or_directory` if there is no such program.
    explicit Process(const Options& options);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] int id() const;

    /// Writes to its stdin. False if it no longer reads.
    bool write(std::span<const std::uint8_t> bytes);

    /// Closes its stdin and waits. Returns the exit status, or 128 plus the signal that ended it.
    int wait();
    /// The same, or nothing if it still runs after `patience`.
    std::optional<int> wait_for(std::chrono::milliseconds patience);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace emberfin
