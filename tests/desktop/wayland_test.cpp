#include "desktop.hpp"
#include "support/pixels.hpp"

#include <emberfin/pictures.hpp>

using namespace emberfin;
using namespace emberfin::test;

TEST_CASE("under Wayland the window shows the flame, and quits while it is covered") {
    SKIP_UNLESS(have_tool({"weston", "--version"}), "needs weston");
    const ScratchFolder folder;
    std::filesystem::permissions(folder.path(), std::filesystem::perms::owner_all);
    const ScopedVariable session("XDG_RUNTIME_DIR", folder / "");
    const ScopedVariable socket("WAYLAND_DISPLAY", "test");
    const ScopedVariable driver("SDL_VIDEODRIVER", "wayland");
    const ScopedVariable no_x11("DISPLAY", std::nullopt);
    Running weston({"weston", "--backend=headless-backend.so", "--use-pixman", "--socket=test", "--no-config"});
    REQUIRE(eventually([&] { return std::filesystem::exists(folder.path() / "test"); }));

    for (const char* gpu : {"off", "on"}) {
        INFO("--gpu ", std::string(gpu));
        const Outcome outcome = run_emberfin({"--no-config", "--gpu", gpu, "--start", "596", "--frames", "5",
                                              "--lockstep", "--screenshot", folder / "a.png"});
        REQUIRE_MESSAGE(outcome.status == 0, outcome.errors);
        CHECK(crc_of(load_picture(to_path(folder / "a.png")).pixels()) == 0x6ed5c301);

        Running covered(emberfin_command({"--no-config", "--gpu", gpu}));
        REQUIRE(eventually([&] { return activity_of(covered).sleeps > 100; }));
        Running cover(emberfin_command({"--no-config", "--fullscreen"}));
        REQUIRE(eventually([&] { return activity_of(cover).sleeps > 100; }));
        CHECK(terminate(covered).status == 0);
        CHECK(terminate(cover).status == 0);
    }
    terminate(weston);
}
