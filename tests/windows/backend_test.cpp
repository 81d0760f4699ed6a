// The DirectX backend within this process, where its events can be seen and its devices made to fail.

// With C's view of COM, the tables of methods are plain structures.
#define CINTERFACE

#include "desktop.hpp"

#include "directx/directx_backend.hpp"

#ifdef EMBERFIN_DIRECT3D8
#include <d3d8.h>
#endif

#include <utility>

using namespace emberfin;
using namespace emberfin::test;
using namespace std::chrono_literals;

namespace {

const Frame orange{.canvas = {64, 48}, .background = rgb(0xFF8000)};

/// Wine only pretends to change the depth, and only to the process that asked.
DWORD display_bits() {
    DEVMODEW mode{};
    mode.dmSize = sizeof mode;
    EnumDisplaySettingsW(nullptr, ENUM_CURRENT_SETTINGS, &mode);
    return mode.dmBitsPerPel;
}

class OpenWindow {
public:
    explicit OpenWindow(Gpu gpu) : window(backend->open({.title = "Рыбки", .size = {200, 150}, .gpu = gpu})) {
        events();
    }

    /// Those that are waiting, but for `redraw` and `focus_gained`.
    std::vector<Event> events() const {
        std::vector<Event> all;
        while (const auto event = backend->next_event({}, {}))
            if (event->type != Event::Type::redraw && event->type != Event::Type::focus_gained) all.push_back(*event);
        return all;
    }

    void resize(int width, int height) const {
        SetWindowPos(handle, nullptr, 0, 0, width, height, SWP_NOMOVE | SWP_NOZORDER);
    }

    void check_draws() const {
        CHECK(window->present(orange, {Scaling::stretch}));
        const Image shown = window->capture(orange, {Scaling::stretch});
        CHECK(shown.size() == client_size_of(handle));
        CHECK(shown.at(shown.width() - 1, shown.height() - 1) == orange.background);
    }

    std::unique_ptr<Backend> backend = open_directx_backend();
    std::unique_ptr<Window> window;
    HWND handle = window_of(static_cast<int>(GetCurrentProcessId()));
};

}  // namespace

TEST_CASE("keys and buttons become events, without repeats") {
    const OpenWindow open(Gpu::off);
    CHECK(text_of(open.handle) == "Рыбки");
    SendMessageW(open.handle, WM_KEYDOWN, 'Q', 1);
    SendMessageW(open.handle, WM_KEYDOWN, 'Q', MAKELPARAM(1, KF_REPEAT));
    SendMessageW(open.handle, WM_KEYUP, '7', 1);
    SendMessageW(open.handle, WM_SYSKEYDOWN, VK_RETURN, MAKELPARAM(1, KF_ALTDOWN));
    SendMessageW(open.handle, WM_RBUTTONUP, 0, MAKELPARAM(-3, 20));
    SendMessageW(open.handle, WM_MOUSEMOVE, 0, MAKELPARAM(-3, 20));
    SendMessageW(open.handle, WM_CLOSE, 0, 0);

    const std::vector<Event> events = open.events();
    REQUIRE(events.size() == 6);
    CHECK((events[0].type == Event::Type::key_down && events[0].key == Key::q && !events[0].alt));
    CHECK((events[1].type == Event::Type::key_up && events[1].key == Key::digit7));
    CHECK((events[2].key == Key::enter && events[2].alt));
    CHECK((events[3].type == Event::Type::pointer_moved && events[3].pointer == PointF{-2.5F, 20.5F}));
    CHECK((events[4].type == Event::Type::key_up && events[4].key == Key::mouse_right));
    CHECK(events[5].type == Event::Type::quit);
}

TEST_CASE("drawing goes on inside Windows' own loop, and its errors come out afterwards") {
    const OpenWindow open(Gpu::off);
    int frames = 0;
    const auto keep_drawing = [&] {
        if (open.window->present(orange, {}) && ++frames < 5) return;
        EndMenu();
        throw std::runtime_error("enough");
    };
    // The window menu runs the same kind of loop as a drag, and needs no window manager.
    PostMessageW(open.handle, WM_SYSCOMMAND, SC_KEYMENU, ' ');
    CHECK(message_of<std::runtime_error>([&] { open.backend->next_event(10s, keep_drawing); }) == "enough");
    CHECK(frames == 5);
}

TEST_CASE("full screen and back restores the window") {
    const OpenWindow open(Gpu::off);
    const Size before = open.window->size();
    open.window->toggle_fullscreen();
    CHECK(open.window->size() == Size{GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)});
    open.check_draws();
    open.window->toggle_fullscreen();
    CHECK(open.window->size() == before);
    open.check_draws();
}

// Windows' own preview is such a child. Wine shows nothing that one process draws in the child window of another.
TEST_CASE("an embedded window draws in a host that is itself a child") {
    SKIP_UNLESS(have_x_screen(), "the screen is not Xvfb's");
    const auto dialog = open_own_window({20, 20, 300, 200});
    HWND host = CreateWindowW(L"Static", L"", WS_CHILD | WS_VISIBLE | WS_CLIPCHILDREN, 70, 40, 152, 114, dialog.get(),
                              nullptr, nullptr, nullptr);
    const auto backend = open_directx_backend();
    const auto window = backend->open({.role = WindowOptions::Role::embedded, .host = HandleToULong(host)});
    const auto is_orange = [&](int x, int y) { return x_screen().at(x, y) == orange.background; };
    CHECK(eventually([&] { return window->present(orange, {}) && is_orange(90, 60) && is_orange(241, 173); }));
    CHECK_FALSE(is_orange(89, 60));
    CHECK_FALSE(is_orange(241, 174));
}

TEST_CASE("a screensaver shows nothing while the monitor is off") {
    const auto backend = open_directx_backend();
    const auto window = backend->open({.role = WindowOptions::Role::screensaver});
    for (const int state : {0, 2, 0, 1}) {
        POWERBROADCAST_SETTING news{GUID_SESSION_DISPLAY_STATUS, 1, {static_cast<UCHAR>(state)}};
        SendMessageW(window_of(static_cast<int>(GetCurrentProcessId())), WM_POWERBROADCAST, PBT_POWERSETTINGCHANGE,
                     reinterpret_cast<LPARAM>(&news));
        CHECK(window->present(orange, {}) == (state != 0));
    }
}

TEST_CASE("exclusive DirectDraw has an 8-bit mode only while it is full screen") {
    SKIP_UNLESS(have_x_screen(), "the screen is not Xvfb's");
    const auto backend = open_directx_backend();
    auto window = backend->open({.exclusive = true, .gpu = Gpu::off});
    CHECK(display_bits() == 8);
    for (const DWORD bits : {32, 8}) {
        window->toggle_fullscreen();
        CHECK(display_bits() == bits);
        CHECK(window->present(orange, {}));
    }
    window.reset();
    CHECK(display_bits() == 32);
}

TEST_CASE("DirectDraw in a window replaces a primary surface that exclusive mode has taken") {
    SKIP_UNLESS(have_x_screen(), "the screen is not Xvfb's");
    const OpenWindow open(Gpu::off);
    open.check_draws();
    CHECK(open.backend->open({.exclusive = true, .gpu = Gpu::off})->present({.canvas = {640, 480}}, {}));
    const Frame green{.canvas = {64, 48}, .background = rgb(0x00FF00)};
    CHECK(eventually([&] { return open.window->present(green, {}) && x_screen().at(300, 220) == green.background; }));
}

#ifdef EMBERFIN_DIRECT3D8
namespace {

/// While it lives, the next Direct3D device of this process refuses to be reset `refusals` times.
class StubbornDriver {
public:
    static inline int refusals = 0;

    StubbornDriver() { real_create = replace(direct3d_->lpVtbl->CreateDevice, create); }
    StubbornDriver(const StubbornDriver&) = delete;
    StubbornDriver& operator=(const StubbornDriver&) = delete;
    ~StubbornDriver() {
        refusals = 0;
        replace(direct3d_->lpVtbl->CreateDevice, real_create);
        direct3d_->lpVtbl->Release(direct3d_);
    }

private:
    template <class Method> static Method replace(const Method& slot, Method method) {
        auto& writable = const_cast<Method&>(slot);
        DWORD protection = 0;
        VirtualProtect(&writable, sizeof slot, PAGE_EXECUTE_READWRITE, &protection);
        return std::exchange(writable, method);
    }

    static HRESULT WINAPI create(IDirect3D8* self, UINT adapter, D3DDEVTYPE type, HWND window, DWORD flags,
                                 D3DPRESENT_PARAMETERS* parameters, IDirect3DDevice8** device) {
        const HRESULT result = real_create(self, adapter, type, window, flags, parameters, device);
        if (SUCCEEDED(result) && (*device)->lpVtbl->Reset != reset)
            real_reset = replace((*device)->lpVtbl->Reset, reset);
        return result;
    }

    static HRESULT WINAPI reset(IDirect3DDevice8* self, D3DPRESENT_PARAMETERS* parameters) {
        if (refusals == 0) return real_reset(self, parameters);
        return --refusals == 0 ? D3DERR_DEVICELOST : D3DERR_OUTOFVIDEOMEMORY;
    }

    static inline decltype(IDirect3D8Vtbl::CreateDevice) real_create = nullptr;
    static inline decltype(IDirect3DDevice8Vtbl::Reset) real_reset = nullptr;
    /// The library stays loaded, as its tables now point here.
    IDirect3D8* direct3d_ =
        find_function<decltype(Direct3DCreate8)>(LoadLibraryW(L"d3d8.dll"), "Direct3DCreate8")(D3D_SDK_VERSION);
};

}  // namespace

TEST_CASE("Direct3D outlasts a reset that fails twice, and reports one that always fails") {
    const StubbornDriver driver;
    const OpenWindow open(Gpu::on);
    open.check_draws();

    StubbornDriver::refusals = 2;
    open.resize(300, 200);
    CHECK_FALSE(open.window->present(orange, {}));
    CHECK_FALSE(open.window->present(orange, {}));
    open.check_draws();

    StubbornDriver::refusals = 1000;
    open.resize(200, 300);
    const std::string message = message_of<std::runtime_error>([&] {
        for (int frame = 0; frame < 100; ++frame) open.window->present(orange, {});
    });
    CHECK(contains(message, "cannot reset the device"));
    CHECK(contains(message, "D3DERR_OUTOFVIDEOMEMORY"));
}
#endif
