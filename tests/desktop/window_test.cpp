// The ordinary window, as a person sees it.

#include "compositor.hpp"
#include "desktop.hpp"
#include "scenes.hpp"
#include "support/pixels.hpp"
#include "support/played_scene.hpp"

#include <emberfin/pictures.hpp>

using namespace emberfin;
using namespace emberfin::test;

namespace {

constexpr Color water = rgb(0x103060);

std::string focused_window() {
    std::string id = find_window("Emberfin");
    xdotool({"windowfocus", "--sync", id});
    return id;
}

}  // namespace

TEST_CASE("with no display it points to --output, unless an invisible driver was asked for") {
    const ScopedVariable no_x11("DISPLAY", std::nullopt);
    const ScopedVariable no_wayland("WAYLAND_DISPLAY", std::nullopt);
    const ScopedVariable no_session("XDG_RUNTIME_DIR", std::nullopt);
    const ScopedVariable any_driver("SDL_VIDEODRIVER", std::nullopt);
    check_refused(run_emberfin({"--no-config", "--frames", "1"}), 1, {"no display", "--output"});
    const ScopedVariable offscreen("SDL_VIDEODRIVER", "offscreen");
    CHECK(run_emberfin({"--no-config", "--frames", "3", "--lockstep", "--stats"}).stat("steps") == 2);
}

TEST_CASE("after hundreds of incremental frames the screen holds exactly the last one") {
    NEEDS_X11();
    const XDisplay display;
    for (const char* gpu : {"off", "on"}) {
        for (const SceneInfo& info : {flame_scene(), fish_scene()}) {
            INFO(info.name, ", --gpu ", std::string(gpu));
            Running program(
                emberfin_command({info.name, "--gpu", gpu, "--window", "701x480", "--lockstep", "--stats"}));
            const Rect area = window_area(focused_window());
            // Each frame waits for the X server, so sleeps count them.
            const long start = activity_of(program).sleeps;
            REQUIRE(eventually([&] { return activity_of(program).sleeps > start + 600; }));
            xdotool({"key", "space"});
            REQUIRE(rests(display, area));
            const Image seen = cropped(display.screenshot(), area);
            xdotool({"key", "Escape"});
            const Outcome outcome = program.finish();
            CHECK(outcome.status == 0);
            if (gpu == std::string("off")) CHECK(outcome.stat("frames") > 200);
            PlayedScene scene(info);
            const Image expected = compose(scene.step(static_cast<int>(outcome.stat("steps"))).frame(), area.size());
            CHECK(agreement(seen, expected) >= (gpu == std::string("on") && info.name == "fish" ? 0.99 : 1));
        }
    }
}

TEST_CASE("--screenshot saves the last frame at the window's size, and auto avoids emulated OpenGL") {
    NEEDS_X11();
    const XDisplay display;
    const ScratchFolder folder;
    const Outcome outcome = run_emberfin({"--start", "591", "--frames", "10", "--lockstep", "--stats", "--display", "7",
                                          "--screenshot", folder / "last.png"});
    CHECK(contains(outcome.errors, R"("backend":"sdl","renderer":"surface","seed":0,"frames":10,"steps":9,)"));
    CHECK(contains(outcome.errors, "no display 7"));
    CHECK(crc_of(load_picture(to_path(folder / "last.png")).pixels()) == 0x6ed5c301);
}

TEST_CASE("a 16-bit display works too") {
    NEEDS_X11();
    const XDisplay display({640, 480}, 16);
    const ScratchFolder folder;
    REQUIRE(run_emberfin({"fish", "--frames", "9", "--lockstep", "--screenshot", folder / "a.png"}).status == 0);
    CHECK(agreement(load_picture(to_path(folder / "a.png")), PlayedScene(fish_scene()).step(8).picture(), 8) == 1);
}

TEST_CASE("without vsync the loop sleeps, and never runs ahead of the clock") {
    NEEDS_X11();
    const XDisplay display;
    for (const int fps : {30, 240}) {
        const Outcome outcome = run_emberfin({"--fps", std::to_string(fps), "--duration", "0.5", "--stats"});
        CHECK(outcome.stat("seconds") >= 0.5);
        CHECK(outcome.stat("frames") <= fps * 0.5 + 1);
        CHECK(outcome.stat("steps") <= 30);
    }
}

TEST_CASE("Tab, Space, F12 and Escape") {
    NEEDS_X11();
    const XDisplay display;
    const ScratchFolder folder;
    const ScopedWorkingFolder inside(folder.path());
    folder.write("emberfin-fish-1.png", "mine");
    Running program(emberfin_command({}));
    const Rect area = window_area(focused_window());
    CHECK(moves(display, area));
    xdotool({"key", "Tab"});
    CHECK(turns(display, area.x, area.y, water));
    xdotool({"key", "space"});
    CHECK(rests(display, area));
    const Image paused = cropped(display.screenshot(), area);
    xdotool({"key", "F12", "space"});
    CHECK(moves(display, area));
    xdotool({"key", "Escape"});
    const Outcome outcome = program.finish();
    CHECK_MESSAGE(outcome.status == 0, outcome.errors);
    CHECK(contents_of(folder / "emberfin-fish-1.png") == "mine");
    CHECK(agreement(load_picture("emberfin-fish-2.png"), paused) == 1);
}

TEST_CASE("a paused picture is repainted after it was covered or resized") {
    NEEDS_X11();
    const XDisplay display;
    for (const char* gpu : {"off", "on"}) {
        Running program(emberfin_command({"fish", "--count", "0", "--size", "300x300", "--gpu", gpu}));
        const std::string id = focused_window();
        xdotool({"key", "space", "windowmove", id, "0", "0", "windowsize", id, "700", "500"});
        CHECK(turns(display, 599, 499, water));
        CHECK(turns(display, 99, 0, black));
        {
            const ForeignWindow cover({50, 50, 100, 100});
            xdotool({"windowmap", cover.id()});
            CHECK(turns(display, 120, 120, rgb(0xFF00FF)));
        }
        CHECK(turns(display, 120, 120, water));
        CHECK(terminate(program).status == 0);
    }
}

TEST_CASE("full screen needs no window manager") {
    NEEDS_X11();
    const XDisplay display({800, 400});
    Running program(emberfin_command({"fish", "--count", "0", "--size", "200x100", "--fullscreen"}));
    const std::string id = focused_window();
    CHECK(turns(display, 0, 0, water));
    CHECK(turns(display, 799, 399, water));
    xdotool({"key", "F11"});
    CHECK(eventually([&] { return window_area(id) == Rect{300, 150, 200, 100}; }));
    xdotool({"key", "F11"});
    CHECK(eventually([&] { return window_area(id) == Rect{0, 0, 800, 400}; }));
    CHECK(terminate(program).status == 0);
}

TEST_CASE("under a window manager: full screen, a remaster that follows its window, and rest while minimised") {
    NEEDS_X11();
    SKIP_UNLESS(have_tool({"openbox", "--version"}), "needs openbox");
    const XDisplay display({800, 400});
    const auto manager = start_window_manager();
    Running program(emberfin_command({"reef", "--count", "0", "--background", "103060", "--window", "200x200"}));
    const std::string id = focused_window();
    for (const char* key : {"F11", "alt+Return"}) {
        xdotool({"key", key});
        CHECK(eventually([&] { return window_area(id) == Rect{0, 0, 800, 400}; }));
        CHECK(turns(display, 799, 0, water));
        xdotool({"key", key});
        CHECK(eventually([&] { return window_area(id).size() == Size{200, 200}; }));
    }

    const Rect area = window_area(id);
    xdotool({"windowminimize", "--sync", id});
    CHECK(falls_asleep(program));
    xdotool({"windowactivate", "--sync", id});
    CHECK(eventually([&] { return window_area(id) == area; }));
    CHECK(moves(display, area));
    CHECK(terminate(program).status == 0);
}
