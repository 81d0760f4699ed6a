#include "paths.hpp"
#include "scenes.hpp"
#include "support/check.hpp"
#include "support/pixels.hpp"
#include "support/played_scene.hpp"

#include <SDL.h>

using namespace emberfin;
using namespace emberfin::test;

namespace {

/// Scribbles on the surface of SDL's only window, if it has no renderer, as a real loss would.
void spoil_surface() {
    for (Uint32 id = 1; id < 100; ++id) {
        SDL_Window* window = SDL_GetWindowFromID(id);
        if (window != nullptr && SDL_GetRenderer(window) == nullptr)
            SDL_FillRect(SDL_GetWindowSurface(window), nullptr, 0xFFFF00FF);
    }
}

}  // namespace

TEST_CASE("after a reset, the next frame is that of an undisturbed run") {
    SKIP_UNLESS(can_open_windows(), "needs Xvfb and xdotool");
    for_each_path({320, 240}, [](Window& window, const BackendPath& path) {
        if (path.backend != "sdl") return;
        for (const SceneInfo& info : {flame_scene(), fish_scene()}) {
            for (const Uint32 type : {SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET}) {
                PlayedScene scene(info);
                const Frame& frame = scene.step(30).frame();
                window.present(frame, {});
                const Image undisturbed = window.capture(frame, {});
                spoil_surface();
                SDL_Event event{};
                event.type = type;
                REQUIRE(SDL_PushEvent(&event) == 1);
                CHECK(agreement(window.capture(frame, {}), undisturbed) == 1);
            }
        }
    });
}
