#pragma once

#include "backends.hpp"
#include "request.hpp"

namespace emberfin {

/// Plays scenes in the desktop's windows, starting with that of `settings`, until the user or a limit ends the run.
RunStats play(Desktop& desktop, const Request& request, const Settings& settings, const Warn& warn);

}  // namespace emberfin
