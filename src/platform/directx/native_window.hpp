#pragma once

#include "backend.hpp"
#include "native_input.hpp"
#include "win32.hpp"

#include <deque>
#include <exception>
#include <functional>
#include <utility>

namespace emberfin {

/// What window procedures leave for the message loop, as nothing may be thrown through Windows.
struct Mailbox {
    std::deque<Event> events;
    std::exception_ptr failure;
    /// Set while the loop dispatches messages, and not while a frame is being drawn.
    const std::function<void()>* keep_drawing = nullptr;
};

/// A Win32 window in one of the three roles. It knows nothing of what draws in it.
class NativeWindow {
public:
    NativeWindow(const WindowOptions& options, HMONITOR monitor, Mailbox& mailbox);
    NativeWindow(const NativeWindow&) = delete;
    NativeWindow& operator=(const NativeWindow&) = delete;
    ~NativeWindow();

    [[nodiscard]] HWND handle() const { return handle_.get(); }
    [[nodiscard]] HMONITOR monitor() const { return MonitorFromWindow(handle(), MONITOR_DEFAULTTONEAREST); }
    /// Of the client area, or what that last was if the window is minimised.
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] double refresh_rate() const { return refresh_rate_; }
    [[nodiscard]] bool visible() const;
    /// Whether Windows has asked for a repaint since the last call.
    bool take_exposure() { return std::exchange(exposed_, false); }

    [[nodiscard]] bool fullscreen() const { return fullscreen_; }
    void set_fullscreen(bool fullscreen);
    void show();

    /// An embedded window hears nothing of its host, so it must look. Sends `quit` if the host is gone.
    void follow_host();

private:
    static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM word, LPARAM detail) noexcept;
    /// Nothing leaves the message to Windows.
    std::optional<LRESULT> receive(UINT message, WPARAM word, LPARAM detail);
    void keep_moving(UINT message, WPARAM word);

    void create(const WindowOptions& options, HMONITOR monitor);
    void centre(Size units, HMONITOR monitor);
    void place(Rect area) const;
    void note_monitor();
    void send(Event::Type type);

    Mailbox& mailbox_;
    NativeInput input_{mailbox_.events};
    WindowOptions::Role role_;
    /// In full screen, DirectX then places the window.
    bool exclusive_;
    HWND host_;
    Size size_{1, 1};
    HMONITOR known_monitor_ = nullptr;
    double refresh_rate_ = 0;
    bool exposed_ = true;
    bool fullscreen_ = false;
    bool monitor_is_off_ = false;
    WINDOWPLACEMENT before_fullscreen_{};
    Owned<HWND, DestroyWindow> handle_;
    Owned<HPOWERNOTIFY, UnregisterPowerSettingNotification> power_news_;
};

}  // namespace emberfin
