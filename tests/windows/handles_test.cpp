// The soak sees only what Wine takes from Linux. Windows' own handles must be counted from inside.

#include "desktop.hpp"

#include "directx/directx_backend.hpp"
#include "scenes.hpp"
#include "support/played_scene.hpp"

using namespace emberfin;
using namespace emberfin::test;

namespace {

/// Wine loses three registry keys at each change of mode, even in a program that does nothing else. We open none.
bool is_open_and_no_key(HANDLE handle) {
    DWORD flags = 0;
    return GetHandleInformation(handle, &flags) != 0 &&
           RegQueryValueExW(static_cast<HKEY>(handle), L"", nullptr, nullptr, nullptr, nullptr) == ERROR_INVALID_HANDLE;
}

BOOL CALLBACK count_window(HWND /*window*/, LPARAM count) {
    ++*reinterpret_cast<int*>(count);
    return TRUE;
}

/// Windows, kernel handles and GDI objects. Wine's GetProcessHandleCount and GetGuiResources always say 0, so each
/// possible handle is tried instead.
int open_handles() {
    int count = 0;
    EnumThreadWindows(GetCurrentThreadId(), count_window, reinterpret_cast<LPARAM>(&count));
    for (UINT_PTR number = 1; number < 2000; ++number) {
        count += static_cast<int>(is_open_and_no_key(reinterpret_cast<HANDLE>(4 * number)));
        count += static_cast<int>(GetObjectType(reinterpret_cast<HGDIOBJ>(number)) != 0);
    }
    return count;
}

}  // namespace

TEST_CASE("the count of handles sees each kind") {
    SKIP_UNLESS(under_wine(), "only Wine numbers its handles from 1");
    // The first window brings handles of its own.
    const auto first = open_own_window({0, 0, 1, 1});
    const int before = open_handles();
    const Owned<HWND, DestroyWindow> window(
        CreateWindowW(L"Static", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr));
    const OwnedHandle event(CreateEventW(nullptr, FALSE, FALSE, nullptr));
    const Owned<HRGN, DeleteObject> region(CreateRectRgn(0, 0, 1, 1));
    CHECK(open_handles() == before + 3);
}

TEST_CASE("resizes, full-screen toggles and changes of scene leave no handle behind") {
    SKIP_UNLESS(have_x_screen(), "the screen is not Xvfb's");
    std::vector<PlayedScene> scenes;
    for (const SceneInfo& info : {flame_scene(), fish_scene()}) scenes.emplace_back(info);

    for (const Gpu gpu : {Gpu::off, Gpu::on}) {
        for (const bool exclusive : {false, true}) {
            INFO("gpu: ", gpu == Gpu::on, ", exclusive: ", exclusive);
            const auto backend = open_directx_backend();
            const auto window = backend->open({.exclusive = exclusive, .gpu = gpu, .vsync = false});
            HWND handle = window_of(static_cast<int>(GetCurrentProcessId()));
            if (exclusive) window->toggle_fullscreen();
            const auto handles_after_each_scene = [&] {
                int side = 100;
                for (PlayedScene& scene : scenes) {
                    const Size before = window->size();
                    SetWindowPos(handle, nullptr, 0, 0, side += 40, 200, SWP_NOMOVE | SWP_NOZORDER);
                    CHECK(window->size() != before);
                    for (int toggle = 0; toggle < 2; ++toggle) {
                        window->toggle_fullscreen();
                        while (backend->next_event({}, {})) continue;
                        CHECK(window->present(scene.step().frame(), {}));
                    }
                }
                return open_handles();
            };
            const int settled = handles_after_each_scene();
            CHECK(handles_after_each_scene() == settled);
        }
    }
}
