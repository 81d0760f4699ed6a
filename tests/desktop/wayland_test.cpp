#include "desktop.hpp"
#include "support/pixels.hpp"

#include <emberfin/pictures.hpp>

using namespace emberfin;
using namespace emberfin::test;

TEST_CASE("under Wayland the window shows the flame, and quits while it is covered") {
    SKIP_UNLESS(have_tool({"weston", "--version"}), "needs weston");
    NEEDS_X11();
    const XDisplay display;
    const ScratchFolder folder;
    std::filesystem::permissions(folder.path(), std::filesystem::perms::owner_all);
    const ScopedVariable session("XDG_RUNTIME_DIR", folder / "");
    // Nested in X11, because headless it has no input device, and SDL 2.26 crashes as it starts without one.
    Running weston({"weston", "--backend=x11-backend.so", "--use-pixman", "--socket=test", "--no-config",
                    "--width=1024", "--height=768"});
    REQUIRE(eventually([&] { return std::filesystem::exists(folder.path() / "test"); }));
    const ScopedVariable socket("WAYLAND_DISPLAY", "test");
    const ScopedVariable driver("SDL_VIDEODRIVER", "wayland");

    for (const char* gpu : {"off", "on"}) {
        INFO("--gpu ", std::string(gpu));
        const Outcome outcome = run_emberfin({"--no-config", "--gpu", gpu, "--start", "596", "--frames", "5",
                                              "--lockstep", "--screenshot", folder / "a.png"});
        REQUIRE_MESSAGE(outcome.status == 0, outcome.errors);
        CHECK(crc_of(load_picture(to_path(folder / "a.png")).pixels()) == 0x6ed5c301);

        Running covered(emberfin_command({"fish", "--count", "0", "--window", "1000x700", "--gpu", gpu}));
        CHECK(turns(display, 300, 300, rgb(0x103060)));
        Running cover(emberfin_command({"fish", "--count", "0", "--background", "FF8000", "--fullscreen"}));
        CHECK(turns(display, 300, 300, rgb(0xFF8000)));
        CHECK(turns(display, 0, 0, rgb(0xFF8000)));
        CHECK(terminate(covered).status == 0);
        CHECK(terminate(cover).status == 0);
    }
    terminate(weston);
}
