#include "host.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace emberfin {
namespace {

/// The XDG rules ignore a value that is not an absolute path.
std::filesystem::path folder_from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && value[0] == '/' ? value : "";
}

}  // namespace

std::vector<std::string> start_process(int argc, char** argv) {
    std::signal(SIGPIPE, SIG_IGN);
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

void show_error(const std::string& /*title*/, const std::string& line) {
    std::fprintf(stderr, "%s\n", line.c_str());
}

std::filesystem::path home_folder() {
    return folder_from_environment("HOME");
}

std::filesystem::path user_config_folder() {
    if (auto folder = folder_from_environment("XDG_CONFIG_HOME"); !folder.empty()) return folder;
    const auto home = home_folder();
    if (home.empty()) return {};
#ifdef __APPLE__
    return home / "Library" / "Application Support";
#else
    return home / ".config";
#endif
}

}  // namespace emberfin
