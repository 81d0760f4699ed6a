#pragma once

#include "win32.hpp"

#include <emberfin/run.hpp>

namespace emberfin {

/// Returns once the user has saved or cancelled. `owner`, which may be null, is disabled meanwhile.
void show_saver_dialog(const Program& program, HWND owner);

}  // namespace emberfin
