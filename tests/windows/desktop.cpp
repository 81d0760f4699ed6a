#include "desktop.hpp"

#include <cstdlib>

namespace emberfin::test {

bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        for (MSG message{}; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != 0;) DispatchMessageW(&message);
        Sleep(20);
    }
    return true;
}

HWND window_of(int process, const wchar_t* class_name) {
    HWND window = nullptr;
    const bool found = eventually([&] {
        while ((window = FindWindowExW(nullptr, window, class_name, nullptr)) != nullptr) {
            DWORD owner = 0;
            GetWindowThreadProcessId(window, &owner);
            if (static_cast<int>(owner) == process && IsWindowVisible(window) != 0) return true;
        }
        return false;
    });
    if (!found) throw std::runtime_error("the program opened no window");
    return window;
}

Size client_size_of(HWND window) {
    RECT edges{};
    GetClientRect(window, &edges);
    return {edges.right, edges.bottom};
}

std::string text_of(HWND window) {
    std::wstring text(4096, L'\0');
    text.resize(SendMessageW(window, WM_GETTEXT, text.size(), reinterpret_cast<LPARAM>(text.data())));
    return to_utf8(text);
}

void press(HWND window, WPARAM key, bool alt) {
    PostMessageW(window, alt ? WM_SYSKEYDOWN : WM_KEYDOWN, key, MAKELPARAM(1, alt ? KF_ALTDOWN : 0));
    PostMessageW(window, WM_KEYUP, key, MAKELPARAM(1, KF_UP | KF_REPEAT));
}

Outcome quit(Running& program, HWND window) {
    press(window, VK_ESCAPE);
    REQUIRE(eventually([&] { return program.has_ended(); }));
    Outcome outcome = program.finish();
    INFO("stderr: ", outcome.errors);
    CHECK(outcome.status == 0);
    return outcome;
}

Owned<HWND, DestroyWindow> open_own_window(Rect area) {
    return Owned<HWND, DestroyWindow>(CreateWindowExW(0, L"Static", L"", WS_POPUP | WS_VISIBLE | WS_CLIPCHILDREN,
                                                      area.x, area.y, area.width, area.height, nullptr, nullptr,
                                                      nullptr, nullptr));
}

bool under_wine() {
    return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
}

bool have_x_screen() {
    return std::getenv("EMBERFIN_X_SCREEN") != nullptr;
}

Image x_screen() {
    return xwd_image(contents_of(std::getenv("EMBERFIN_X_SCREEN")));
}

bool screen_moves() {
    Image last = x_screen();
    int changes = 0;
    return eventually([&] {
        const Image now = x_screen();
        if (agreement(now, last) < 0.999) ++changes;
        last = now;
        return changes == 8;
    });
}

}  // namespace emberfin::test
