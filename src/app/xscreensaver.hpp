#pragma once

// XScreenSaver keeps its settings as a command line, so in a hosted mode the files named there are stored settings too.

#include "given.hpp"

#include <emberfin/run.hpp>

namespace emberfin {

/// XScreenSaver wraps a long line at any space, even inside quotes, and passes on the next line's indentation.
GivenOptions with_paths_unwrapped(const Program& program, GivenOptions command_line);

GivenOptions without_pictures(const Program& program, GivenOptions command_line);

}  // namespace emberfin
