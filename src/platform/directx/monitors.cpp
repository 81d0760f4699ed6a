#include "monitors.hpp"

#include <algorithm>

namespace emberfin {
namespace {

MONITORINFOEXW describe(HMONITOR monitor) {
    MONITORINFOEXW info{};
    info.cbSize = sizeof info;
    GetMonitorInfoW(monitor, &info);
    return info;
}

BOOL CALLBACK note_monitor(HMONITOR monitor, HDC /*context*/, RECT* /*edges*/, LPARAM list) noexcept {
    reinterpret_cast<std::vector<HMONITOR>*>(list)->push_back(monitor);
    return TRUE;
}

/// Both of the functions that we look for came with Windows 10.
template <class Function> Function* find_in_user32(const char* name) {
    return find_function<Function>(GetModuleHandleW(L"user32.dll"), name);
}

}  // namespace

std::vector<HMONITOR> list_monitors() {
    std::vector<HMONITOR> monitors;
    EnumDisplayMonitors(nullptr, nullptr, note_monitor, reinterpret_cast<LPARAM>(&monitors));
    std::stable_partition(monitors.begin(), monitors.end(),
                          [](HMONITOR monitor) { return (describe(monitor).dwFlags & MONITORINFOF_PRIMARY) != 0; });
    return monitors;
}

Rect area_of(HMONITOR monitor) {
    return rect_of(describe(monitor).rcMonitor);
}

Rect work_area_of(HMONITOR monitor) {
    return rect_of(describe(monitor).rcWork);
}

double refresh_rate_of(HMONITOR monitor) {
    DEVMODEW mode{};
    mode.dmSize = sizeof mode;
    if (EnumDisplaySettingsW(describe(monitor).szDevice, ENUM_CURRENT_SETTINGS, &mode) == 0) return 0;
    const DWORD hertz = mode.dmDisplayFrequency;
    // 0 and 1 stand for the hardware's default, and television rates such as 59.94 are rounded down.
    if (hertz <= 1) return 0;
    return (hertz + 1) % 6 == 0 ? (hertz + 1) / 1.001 : hertz;
}

void become_dpi_aware() {
    auto* const per_monitor_v2 = reinterpret_cast<HANDLE>(-4);
    if (auto* set_awareness = find_in_user32<BOOL WINAPI(HANDLE)>("SetProcessDpiAwarenessContext"))
        set_awareness(per_monitor_v2);
    else
        SetProcessDPIAware();
}

double scale_of(HWND window) {
    constexpr double unscaled = USER_DEFAULT_SCREEN_DPI;
    if (auto* dpi_of = find_in_user32<UINT WINAPI(HWND)>("GetDpiForWindow")) return dpi_of(window) / unscaled;
    const Owned<HDC, DeleteDC> screen(CreateCompatibleDC(nullptr));
    return GetDeviceCaps(screen.get(), LOGPIXELSX) / unscaled;
}

}  // namespace emberfin
