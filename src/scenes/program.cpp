#include "assets.hpp"
#include "scenes.hpp"

namespace emberfin {

Program emberfin_program() {
    return {.name = "emberfin",
            .title = "Emberfin",
            .version = EMBERFIN_VERSION,
            .icon = [] { return load_asset("icon/emberfin.png"); },
            .summary =
                "An 8-bit flame and a sprite aquarium, exact and remastered: in a window, as a screensaver "
                "or in a file.",
            .examples =
                "  emberfin                                  the flame; Tab shows the next scene\n"
                "  emberfin reef --fullscreen\n"
                "  emberfin fish --count 200 --fish-size 0.4 --sprite my-fish/\n"
                "  emberfin blaze --palette gas --burn logo.png\n"
                "  emberfin blaze --loop --transparent --size 320x240 -o fire.gif\n"
                "  emberfin --backend directx --exclusive    the original 640x480x8 mode, on Windows\n",
            .scenes = {flame_scene(), fish_scene(), blaze_scene(), reef_scene()},
            .screensaver_scene = "blaze"};
}

}  // namespace emberfin
