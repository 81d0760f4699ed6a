#include "native_window.hpp"

#include "monitors.hpp"

#include <dwmapi.h>
#include <imm.h>

#include <algorithm>
#include <cmath>

namespace emberfin {
namespace {

using Role = WindowOptions::Role;

constexpr const wchar_t* class_name = L"Emberfin";
constexpr UINT_PTR drawing_timer = 1;

void register_class(WNDPROC procedure) {
    WNDCLASSW description{};
    description.style = CS_HREDRAW | CS_VREDRAW;
    description.lpfnWndProc = procedure;
    description.hInstance = GetModuleHandleW(nullptr);
    description.hIcon = LoadIconW(description.hInstance, MAKEINTRESOURCEW(1));
    description.hCursor = LoadCursorW(nullptr, IDC_ARROW);
    description.lpszClassName = class_name;
    if (RegisterClassW(&description) == 0 && GetLastError() != ERROR_CLASS_ALREADY_EXISTS)
        throw_last_error("cannot register the window class");
}

HWND host_of(const WindowOptions& options) {
    if (options.role != Role::embedded) return nullptr;
    if (options.host == 0) throw InputError("Windows has no root window to draw in; name a window with --window-id");
    auto* host = reinterpret_cast<HWND>(static_cast<UINT_PTR>(options.host));
    if (IsWindow(host) == 0) throw InputError("there is no window " + std::to_string(options.host) + " to draw in");
    return host;
}

Size client_size(HWND window) {
    RECT edges{};
    GetClientRect(window, &edges);
    return rect_of(edges).size();
}

}  // namespace

NativeWindow::NativeWindow(const WindowOptions& options, HMONITOR monitor, Mailbox& mailbox)
    : mailbox_(mailbox), role_(options.role), exclusive_(options.exclusive), host_(host_of(options)) {
    create(options, monitor);
    fullscreen_ = role_ == Role::screensaver;
    if (role_ == Role::ordinary) {
        centre(options.size, monitor);
        set_fullscreen(options.fullscreen || options.exclusive);
    } else {
        place(fullscreen_ ? area_of(monitor) : whole(client_size(host_)));
    }
    note_monitor();
    // An ordinary window may be being recorded. Windows 7 refuses this, and then we only work for nothing.
    if (role_ == Role::screensaver)
        power_news_.reset(
            RegisterPowerSettingNotification(handle(), &GUID_SESSION_DISPLAY_STATUS, DEVICE_NOTIFY_WINDOW_HANDLE));
}

/// A window that we close ourselves is no reason to quit.
NativeWindow::~NativeWindow() {
    SetWindowLongPtrW(handle(), GWLP_USERDATA, 0);
}

/// It starts small on its monitor, to learn that monitor's scale.
void NativeWindow::create(const WindowOptions& options, HMONITOR monitor) {
    register_class(procedure);
    // A disabled child passes its input on to its host.
    const DWORD style = role_ == Role::embedded      ? WS_CHILD | WS_DISABLED
                        : role_ == Role::screensaver ? WS_POPUP
                                                     : WS_OVERLAPPEDWINDOW;
    // Not a tool window, which Wine gives no keys. Its button is on a taskbar that it covers.
    const DWORD extended_style = role_ == Role::screensaver ? WS_EX_TOPMOST : 0;
    const Rect start = host_ != nullptr ? Rect{} : work_area_of(monitor);
    handle_.reset(CreateWindowExW(extended_style, class_name, to_wide(options.title).c_str(), style, start.x, start.y,
                                  start.width / 2, start.height / 2, host_, nullptr, GetModuleHandleW(nullptr),
                                  nullptr));
    if (!handle_) throw_last_error("cannot create a window");
    SetWindowLongPtrW(handle(), GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
    // An input method would swallow the letters and the space bar.
    ImmAssociateContext(handle(), nullptr);
}

void NativeWindow::centre(Size units, HMONITOR monitor) {
    const double scale = scale_of(handle());
    const auto pixels = [&](int length) { return std::min(static_cast<int>(std::lround(length * scale)), max_side); };
    const Size inner{pixels(units.width), pixels(units.height)};

    RECT outer{};
    GetWindowRect(handle(), &outer);
    MapWindowPoints(HWND_DESKTOP, handle(), reinterpret_cast<POINT*>(&outer), 2);
    const Size now = client_size(handle());
    const Rect room = work_area_of(monitor);
    const int top = room.y + (room.height - inner.height) / 2 + outer.top;
    // The title bar stays within reach, unless that would push a picture that just fits off the screen.
    place({room.x + (room.width - inner.width) / 2 + outer.left,
           inner.height == room.height ? top : std::max(top, room.y), rect_of(outer).width - now.width + inner.width,
           rect_of(outer).height - now.height + inner.height});
    size_ = client_size(handle());
}

void NativeWindow::place(Rect area) const {
    SetWindowPos(handle(), nullptr, area.x, area.y, area.width, area.height,
                 SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

void NativeWindow::show() {
    ShowWindow(handle(), SW_SHOW);
    if (role_ != Role::embedded) SetForegroundWindow(handle());
}

bool NativeWindow::visible() const {
    HWND top = GetAncestor(handle(), GA_ROOT);
    // A window is cloaked while it is on another virtual desktop.
    DWORD cloaked = 0;
    if (FAILED(DwmGetWindowAttribute(top, DWMWA_CLOAKED, &cloaked, sizeof cloaked))) cloaked = 0;
    return IsWindowVisible(handle()) != 0 && IsIconic(top) == 0 && cloaked == 0 && !monitor_is_off_;
}

void NativeWindow::set_fullscreen(bool fullscreen) {
    if (role_ != Role::ordinary || fullscreen == fullscreen_) return;
    const LONG_PTR shown = GetWindowLongPtrW(handle(), GWL_STYLE) & WS_VISIBLE;
    if (fullscreen) {
        before_fullscreen_.length = sizeof before_fullscreen_;
        GetWindowPlacement(handle(), &before_fullscreen_);
    }
    fullscreen_ = fullscreen;
    SetWindowLongPtrW(handle(), GWL_STYLE, shown | static_cast<LONG>(fullscreen ? WS_POPUP : WS_OVERLAPPEDWINDOW));
    if (fullscreen) return place(area_of(monitor()));
    SetWindowPlacement(handle(), &before_fullscreen_);
    // Exclusive mode leaves a window above all others.
    SetWindowPos(handle(), HWND_NOTOPMOST, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED);
}

void NativeWindow::follow_host() {
    if (host_ == nullptr) return;
    if (IsWindow(host_) == 0 || IsWindow(handle()) == 0) {
        host_ = nullptr;
        send(Event::Type::quit);
    } else if (const Size size = client_size(host_); size != client_size(handle())) {
        place(whole(size));
    }
}

void NativeWindow::note_monitor() {
    if (std::exchange(known_monitor_, monitor()) != monitor()) refresh_rate_ = refresh_rate_of(known_monitor_);
}

void NativeWindow::send(Event::Type type) {
    if (mailbox_.events.empty() || mailbox_.events.back().type != type) mailbox_.events.push_back({.type = type});
}

LRESULT CALLBACK NativeWindow::procedure(HWND window, UINT message, WPARAM word, LPARAM detail) noexcept {
    if (auto* self = reinterpret_cast<NativeWindow*>(GetWindowLongPtrW(window, GWLP_USERDATA))) {
        try {
            if (const auto answer = self->receive(message, word, detail)) return *answer;
        } catch (...) {
            if (!self->mailbox_.failure) self->mailbox_.failure = std::current_exception();
        }
    }
    return DefWindowProcW(window, message, word, detail);
}

std::optional<LRESULT> NativeWindow::receive(UINT message, WPARAM word, LPARAM detail) {
    if (role_ != Role::embedded) input_.translate(handle(), message, word, detail);
    switch (message) {
        case WM_CLOSE:
        case WM_DESTROY: send(Event::Type::quit); return 0;
        case WM_ACTIVATEAPP:
            send(word != 0 ? Event::Type::focus_gained : Event::Type::focus_lost);
            if (word != 0) send(Event::Type::redraw);
            break;
        case WM_POWERBROADCAST:
            // The only setting that we ask to hear of. 0 is off, 1 on and 2 dimmed.
            if (word != PBT_POWERSETTINGCHANGE) break;
            monitor_is_off_ = reinterpret_cast<const POWERBROADCAST_SETTING*>(detail)->Data[0] == 0;
            send(Event::Type::redraw);
            break;
        case WM_ERASEBKGND: return 1;
        case WM_PAINT:
            exposed_ = true;
            send(Event::Type::redraw);
            break;
        case WM_SIZE:
            if (LOWORD(detail) > 0 && HIWORD(detail) > 0 && word != SIZE_MINIMIZED)
                size_ = {LOWORD(detail), HIWORD(detail)};
            send(Event::Type::redraw);
            break;
        case WM_MOVE:
            // DirectDraw draws on the desktop's surface, where what we drew before stays behind.
            exposed_ = true;
            note_monitor();
            break;
        case WM_GETMINMAXINFO:
            // By default a window can be neither tiny nor larger than the desktop.
            reinterpret_cast<MINMAXINFO*>(detail)->ptMinTrackSize = {1, 1};
            reinterpret_cast<MINMAXINFO*>(detail)->ptMaxTrackSize = {2 * max_side, 2 * max_side};
            return 0;
        case WM_DPICHANGED:
            if (!fullscreen_) place(rect_of(*reinterpret_cast<const RECT*>(detail)));
            return 0;
        case WM_DISPLAYCHANGE:
            refresh_rate_ = refresh_rate_of(monitor());
            if (fullscreen_ && !exclusive_) place(area_of(monitor()));
            send(Event::Type::redraw);
            break;
        case WM_SETCURSOR:
            if (!fullscreen_) break;
            SetCursor(nullptr);
            return TRUE;
        case WM_SYSCOMMAND:
            // We have no menu for Alt to open, and a screensaver must not start another.
            if ((word & 0xFFF0) == SC_KEYMENU && detail != ' ') return 0;
            if ((word & 0xFFF0) == SC_SCREENSAVE && role_ == Role::screensaver) return 0;
            break;
        default: keep_moving(message, word); break;
    }
    return std::nullopt;
}

/// Windows runs a loop of its own during a drag or a menu, from which only a timer lets us draw.
void NativeWindow::keep_moving(UINT message, WPARAM word) {
    if (message == WM_ENTERSIZEMOVE || message == WM_ENTERMENULOOP)
        SetTimer(handle(), drawing_timer, USER_TIMER_MINIMUM, nullptr);
    if (message == WM_EXITSIZEMOVE || message == WM_EXITMENULOOP) KillTimer(handle(), drawing_timer);
    if (message != WM_TIMER || word != drawing_timer || mailbox_.failure) return;
    // Out of the mailbox meanwhile, as a device reset dispatches messages too.
    const auto* keep_drawing = std::exchange(mailbox_.keep_drawing, nullptr);
    if (keep_drawing != nullptr && *keep_drawing) (*keep_drawing)();
    mailbox_.keep_drawing = keep_drawing;
}

}  // namespace emberfin
