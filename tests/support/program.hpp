#pragma once

#include "locations.hpp"
#include "process.hpp"
#include "scratch.hpp"

#include <string>
#include <vector>

namespace emberfin::test {

using Arguments = std::vector<std::string>;

struct Outcome {
    int status = 0;
    std::string output;
    std::string errors;

    /// A number from the line that `--stats` prints.
    [[nodiscard]] double stat(const std::string& name) const;
};

/// A program that runs while the test goes on.
class Running {
public:
    explicit Running(const Arguments& command);

    [[nodiscard]] int id() const { return process_.id(); }
    [[nodiscard]] bool has_ended() { return process_.wait_for({}).has_value(); }
    /// Waits for the end. Throws if that takes minutes.
    Outcome finish();

private:
    ScratchFolder folder_;
    Process process_;
};

/// The command line that starts the program under test.
Arguments emberfin_command(const Arguments& arguments);

Outcome run_tool(const Arguments& command);
Outcome run_emberfin(const Arguments& arguments);

/// Whether the first word is a program on PATH. It is run with the other words, which should make it exit at once.
bool have_tool(const Arguments& command);

/// Checks for that exit status and exactly one line on stderr, which holds each of `words`.
void check_refused(const Outcome& outcome, int status, const std::vector<std::string>& words);

}  // namespace emberfin::test
