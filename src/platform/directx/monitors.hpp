#pragma once

#include "win32.hpp"

#include <vector>

namespace emberfin {

/// The primary monitor comes first.
std::vector<HMONITOR> list_monitors();

/// On the desktop, where a monitor left of or above the primary has negative coordinates.
Rect area_of(HMONITOR monitor);
/// The same without the taskbar.
Rect work_area_of(HMONITOR monitor);

/// In hertz; 0 if unknown.
double refresh_rate_of(HMONITOR monitor);

/// Asks for real pixels on every monitor, for programs whose manifest does not.
void become_dpi_aware();
/// Pixels for each of the desktop's units, on the window's monitor.
double scale_of(HWND window);

}  // namespace emberfin
