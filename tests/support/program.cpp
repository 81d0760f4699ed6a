#include "program.hpp"

#include "check.hpp"

#include <algorithm>
#include <stdexcept>
#include <system_error>

namespace emberfin::test {

double Outcome::stat(const std::string& name) const {
    const std::string label = '"' + name + "\":";
    const std::size_t at = errors.find(label);
    if (at == std::string::npos) throw std::runtime_error("no " + label + " in: " + errors);
    return std::stod(errors.substr(at + label.size()));
}

Running::Running(const Arguments& command)
    : process_({.arguments = command, .output = folder_.path() / "output", .errors = folder_.path() / "errors"}) {}

Outcome Running::finish() {
    const auto status = process_.wait_for(std::chrono::minutes(5));
    if (!status) throw std::runtime_error("the program did not end; it said: " + contents_of(folder_ / "errors"));
    return {*status, contents_of(folder_ / "output"), contents_of(folder_ / "errors")};
}

Arguments emberfin_command(const Arguments& arguments) {
    Arguments command = {emberfin_executable()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

Outcome run_tool(const Arguments& command) {
    return Running(command).finish();
}

Outcome run_emberfin(const Arguments& arguments) {
    return run_tool(emberfin_command(arguments));
}

bool have_tool(const Arguments& command) {
    try {
        run_tool(command);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

void check_refused(const Outcome& outcome, int status, const std::vector<std::string>& words) {
    INFO("stderr: ", outcome.errors);
    CHECK(outcome.status == status);
    CHECK(std::count(outcome.errors.begin(), outcome.errors.end(), '\n') == 1);
    for (const std::string& word : words) {
        CAPTURE(word);
        CHECK(contains(outcome.errors, word));
    }
}

}  // namespace emberfin::test
