#include "x11.hpp"

#include "system_info.hpp"

#include <emberfin/error.hpp>

#include <X11/Xlib.h>
#include <X11/extensions/dpms.h>

namespace emberfin {
namespace {

struct DisplayCloser {
    void operator()(Display* display) const { XCloseDisplay(display); }
};

Display* connection_of(SDL_Window* window) {
    return system_info_of(window, "reach its X11 connection").info.x11.display;
}

class X11HostedWindow final : public HostedWindow {
public:
    explicit X11HostedWindow(std::uint64_t host) : display_(XOpenDisplay(nullptr)) {
        if (!display_) throw std::runtime_error("cannot connect to the X server to draw in its window");
        host_ = host != 0 ? static_cast<::Window>(host) : XDefaultRootWindow(display_.get());
        XWindowAttributes attributes{};
        if (host > UINT32_MAX || XGetWindowAttributes(display_.get(), host_, &attributes) == 0)
            throw InputError("there is no X11 window with the id " + std::to_string(host));
        width_ = attributes.width;
        height_ = attributes.height;

        // On the root, no window manager may frame it, and it belongs below every other window.
        XSetWindowAttributes own{};
        own.override_redirect = True;
        own.event_mask = VisibilityChangeMask;
        child_ = XCreateWindow(display_.get(), host_, 0, 0, width_, height_, 0, CopyFromParent, InputOutput, nullptr,
                               CWOverrideRedirect | CWEventMask, &own);
        XLowerWindow(display_.get(), child_);
        XMapWindow(display_.get(), child_);
        XSync(display_.get(), False);
    }

    SdlHandle<SDL_Window> adopt(bool for_renderer) override {
        // Unless it is ready for OpenGL, the renderer sets the window up anew, and with that gives it the focus.
        const bool opengl = for_renderer && SDL_GL_LoadLibrary(nullptr) == 0;
        SDL_SetHint("SDL_VIDEO_FOREIGN_WINDOW_OPENGL", opengl ? "1" : "0");
        SdlHandle<SDL_Window> window(check_sdl(SDL_CreateWindowFrom(reinterpret_cast<void*>(child_)), "use a window"));
        // SDL now hears of resizing and uncovering as for its own windows. Input passes on to the host.
        XSelectInput(connection_of(window.get()), child_, StructureNotifyMask | ExposureMask);
        XSync(connection_of(window.get()), False);
        return window;
    }

    /// Asking is a round trip, but no event tells when a window further up is hidden.
    State follow_host() override {
        XWindowAttributes host{};
        if (XGetWindowAttributes(display_.get(), host_, &host) == 0) return State::gone;
        if (host.width != width_ || host.height != height_) {
            width_ = host.width;
            height_ = host.height;
            XResizeWindow(display_.get(), child_, width_, height_);
            XFlush(display_.get());
        }
        for (XEvent event; XCheckTypedEvent(display_.get(), VisibilityNotify, &event) != 0;)
            covered_ = event.xvisibility.state == VisibilityFullyObscured;
        return host.map_state == IsViewable && !covered_ ? State::shown : State::hidden;
    }

private:
    /// Closing it destroys the child.
    std::unique_ptr<Display, DisplayCloser> display_;
    ::Window host_ = 0;
    ::Window child_ = 0;
    int width_ = 0;
    int height_ = 0;
    /// As a wallpaper is by a full-screen window.
    bool covered_ = false;
};

}  // namespace

void tolerate_vanished_x11_windows() {
    static const XErrorHandler fatal = XSetErrorHandler([](Display* display, XErrorEvent* error) {
        const int code = error->error_code;
        // GLX has codes of its own for a lost window, and a GC made for one is bad as well.
        const bool vanished = code == BadWindow || code == BadDrawable || code == BadGC || code >= FirstExtensionError;
        return vanished ? 0 : fatal(display, error);
    });
}

bool is_unmanaged_x11_window(SDL_Window* window) {
    if (sdl_video_driver() != "x11") return false;
    Display* display = connection_of(window);
    Atom type = None;
    int format = 0;
    unsigned long items = 0;
    unsigned long bytes_left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, XDefaultRootWindow(display), XInternAtom(display, "_NET_SUPPORTING_WM_CHECK", False), 0,
                       0, False, AnyPropertyType, &type, &format, &items, &bytes_left, &data);
    const std::unique_ptr<unsigned char, int (*)(void*)> owner(data, XFree);
    return type == None;
}

bool x11_monitors_are_off(SDL_Window* window) {
    if (sdl_video_driver() != "x11") return false;
    Display* display = connection_of(window);
    int unused = 0;
    CARD16 level = DPMSModeOn;
    BOOL enabled = False;
    if (DPMSQueryExtension(display, &unused, &unused) != 0) DPMSInfo(display, &level, &enabled);
    return enabled != 0 && level != DPMSModeOn;
}

std::unique_ptr<HostedWindow> open_x11_hosted_window(std::uint64_t host) {
    if (sdl_video_driver() != "x11") check_sdl(SDL_VideoInit("x11"), "use X11, which --root and --window-id need");
    return std::make_unique<X11HostedWindow>(host);
}

}  // namespace emberfin
