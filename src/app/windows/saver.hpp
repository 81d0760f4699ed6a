#pragma once

#include <emberfin/run.hpp>

#include <optional>
#include <string>
#include <vector>

namespace emberfin {

/// Windows starts a screensaver with /s, /p WINDOW, /c[:WINDOW] or, for its settings, no argument at all.
/// Returns the arguments with that switch turned into our own options, or nothing if the run is over.
std::optional<std::vector<std::string>> obey_saver_switch(std::vector<std::string> arguments, const Program& program);

}  // namespace emberfin
