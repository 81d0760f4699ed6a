#include "native_input.hpp"

#include <windowsx.h>

namespace emberfin {
namespace {

Key key_of(WPARAM code) {
    if (code >= 'A' && code <= 'Z') return key_after(Key::a, static_cast<int>(code) - 'A');
    if (code >= '0' && code <= '9') return key_after(Key::digit0, static_cast<int>(code) - '0');
    switch (code) {
        case VK_LEFT: return Key::left;
        case VK_RIGHT: return Key::right;
        case VK_UP: return Key::up;
        case VK_DOWN: return Key::down;
        case VK_RETURN: return Key::enter;
        case VK_BACK: return Key::backspace;
        case VK_SHIFT: return Key::shift;
        case VK_CONTROL: return Key::control;
        case VK_ESCAPE: return Key::escape;
        case VK_SPACE: return Key::space;
        case VK_TAB: return Key::tab;
        case VK_F11: return Key::f11;
        case VK_F12: return Key::f12;
        default: return Key::other;
    }
}

PointF centre_of(POINT pixel) {
    return {static_cast<float>(pixel.x) + 0.5F, static_cast<float>(pixel.y) + 0.5F};
}

}  // namespace

void NativeInput::translate(HWND window, UINT message, WPARAM word, LPARAM detail) {
    constexpr auto down = Event::Type::key_down;
    constexpr auto up = Event::Type::key_up;
    const bool alt = (HIWORD(detail) & KF_ALTDOWN) != 0;
    switch (message) {
        case WM_KEYDOWN:
        case WM_SYSKEYDOWN:
            if ((HIWORD(detail) & KF_REPEAT) == 0) events_.push_back({.type = down, .key = key_of(word), .alt = alt});
            return;
        case WM_KEYUP:
        case WM_SYSKEYUP: return events_.push_back({.type = up, .key = key_of(word), .alt = alt});
        case WM_MOUSEMOVE: return move_pointer(window, detail);
        case WM_LBUTTONDOWN: return click(window, down, Key::mouse_left, word, detail);
        case WM_LBUTTONUP: return click(window, up, Key::mouse_left, word, detail);
        case WM_MBUTTONDOWN: return click(window, down, Key::mouse_middle, word, detail);
        case WM_MBUTTONUP: return click(window, up, Key::mouse_middle, word, detail);
        case WM_RBUTTONDOWN: return click(window, down, Key::mouse_right, word, detail);
        case WM_RBUTTONUP: return click(window, up, Key::mouse_right, word, detail);
        case WM_XBUTTONDOWN: return click(window, down, Key::other, word, detail);
        case WM_XBUTTONUP: return click(window, up, Key::other, word, detail);
        case WM_MOUSEWHEEL: return events_.push_back({.type = down, .key = Key::other});
        default: return;
    }
}

/// Windows also sends a move whenever a window appears under a mouse that is at rest.
void NativeInput::move_pointer(HWND window, LPARAM position) {
    const POINT inside{GET_X_LPARAM(position), GET_Y_LPARAM(position)};
    POINT on_desktop = inside;
    ClientToScreen(window, &on_desktop);
    if (desktop_pointer_ == centre_of(on_desktop)) return;
    desktop_pointer_ = centre_of(on_desktop);
    events_.push_back(
        {.type = Event::Type::pointer_moved, .pointer = centre_of(inside), .desktop_pointer = centre_of(on_desktop)});
}

/// The capture lets a drag leave the window and still end.
void NativeInput::click(HWND window, Event::Type type, Key button, WPARAM held, LPARAM position) {
    move_pointer(window, position);
    events_.push_back({.type = type, .key = button});
    if ((held & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON | MK_XBUTTON1 | MK_XBUTTON2)) != 0)
        SetCapture(window);
    else
        ReleaseCapture();
}

}  // namespace emberfin
