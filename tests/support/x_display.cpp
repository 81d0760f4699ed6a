#include "x_display.hpp"

#include "pixels.hpp"
#include "text.hpp"

#include <csignal>
#include <stdexcept>
#include <thread>

namespace emberfin::test {
namespace {

Process::Options server_options(const ScratchFolder& folder, Size size, int depth) {
    const Arguments command = {
        "Xvfb",      "-displayfd", "1",         "-screen", "0",      to_text(size) + "x" + std::to_string(depth),
        "-nocursor", "-noreset",   "-nolisten", "tcp",     "-fbdir", folder / "."};
    return {.arguments = command, .output = folder.path() / "number", .errors = folder.path() / "errors"};
}

}  // namespace

bool XDisplay::available() {
    static const bool found = have_tool({"Xvfb", "-help"}) && have_tool({"xdotool", "version"});
    return found;
}

XDisplay::XDisplay(Size size, int depth) : server_(server_options(folder_, size, depth)) {
    if (!eventually([&] { return contents_of(folder_ / "number").ends_with('\n'); }))
        throw std::runtime_error("Xvfb did not start: " + contents_of(folder_ / "errors"));
    display_.emplace("DISPLAY", std::string(":").append(trimmed(contents_of(folder_ / "number"))));
}

XDisplay::~XDisplay() {
    // Asked politely, it removes its socket.
    kill(server_.id(), SIGTERM);
    server_.wait_for(std::chrono::seconds(5));
}

Image XDisplay::screenshot() const {
    return xwd_image(contents_of(folder_ / "Xvfb_screen0"));
}

std::string xdotool(const Arguments& arguments) {
    Arguments command = {"xdotool"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Outcome outcome = run_tool(command);
    if (outcome.status != 0) throw std::runtime_error(joined(command, " ") + " failed: " + outcome.errors);
    return std::string(trimmed(outcome.output));
}

std::string find_window(const std::string& title) {
    std::string id;
    const bool found = eventually([&] {
        id = trimmed(run_tool({"xdotool", "search", "--onlyvisible", "--limit", "1", "--name", title}).output);
        return !id.empty();
    });
    if (!found) throw std::runtime_error("no window has the title " + title);
    return id;
}

Rect window_area(const std::string& id) {
    const std::string report = run_tool({"xwininfo", "-id", id}).output;
    const auto field = [&](const std::string& label) {
        return std::stoi(report.substr(report.find(label) + label.size()));
    };
    return {field("Absolute upper-left X:"), field("Absolute upper-left Y:"), field("Width:"), field("Height:")};
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

}  // namespace emberfin::test
