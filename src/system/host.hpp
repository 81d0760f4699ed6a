#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace emberfin {

/// Readies the standard streams for UTF-8 text and binary data, makes a closed pipe an error instead of a signal,
/// and returns the arguments after the program's name, in UTF-8.
std::vector<std::string> start_process(int argc, char** argv);

/// One line to stderr. On Windows, where nobody could read that, a message box.
void show_error(const std::string& title, const std::string& line);

/// Empty if there is none.
std::filesystem::path home_folder();

/// Where this user's programs keep their settings. Empty if the user has no home.
std::filesystem::path user_config_folder();

}  // namespace emberfin
