#include "desktop.hpp"

#include <sstream>

using namespace emberfin;
using namespace emberfin::test;

namespace {

constexpr Color water = rgb(0x103060);
constexpr Size screen = {640, 400};

Arguments empty_tank(Arguments more) {
    more.insert(more.begin(), {"fish", "--count", "0", "--scaling", "stretch"});
    return emberfin_command(more);
}

}  // namespace

TEST_CASE("a screensaver ends on a key, a button or a real move of the mouse") {
    NEEDS_X11();
    const XDisplay display(screen);
    for (const Arguments& nudge :
         {Arguments{"key", "a"}, Arguments{"click", "1"}, Arguments{"mousemove", "100", "112"}}) {
        INFO(nudge[0]);
        xdotool({"mousemove", "100", "100"});
        Running program(emberfin_command({"--screensaver"}));
        const std::string id = find_window("Emberfin");
        CHECK(window_area(id) == whole(screen));
        xdotool({"windowfocus", "--sync", id, "mousemove", "106", "106"});
        for (int frame = 0; frame < 3; ++frame) CHECK(moves(display, whole(screen)));
        REQUIRE_FALSE(program.has_ended());
        xdotool(nudge);
        CHECK(program.finish().status == 0);
    }
}

TEST_CASE("a screensaver outlasts the hotkey that started it, and ends if another window takes the keyboard") {
    NEEDS_X11();
    SKIP_UNLESS(have_tool({"openbox", "--version"}), "needs openbox");
    const XDisplay display(screen);
    const auto manager = start_window_manager();
    xdotool({"keydown", "super"});
    Running program(emberfin_command({"--screensaver"}));
    xdotool({"windowactivate", "--sync", find_window("Emberfin"), "sleep", "0.3", "keyup", "super"});
    for (int frame = 0; frame < 3; ++frame) CHECK(moves(display, whole(screen)));
    REQUIRE_FALSE(program.has_ended());

    const ForeignWindow intruder({10, 20, 100, 50});
    xdotool({"windowmap", "--sync", intruder.id(), "windowactivate", intruder.id()});
    REQUIRE(eventually([&] { return program.has_ended(); }));
    CHECK(program.finish().status == 0);
}

TEST_CASE("in a host's window it follows, takes no input, and leaves with the host") {
    NEEDS_X11();
    const XDisplay display(screen);
    for (const char* gpu : {"off", "on"}) {
        INFO("--gpu ", std::string(gpu));
        std::optional<ForeignWindow> host(Rect{10, 20, 100, 50});
        std::ostringstream hexadecimal;
        hexadecimal << "0x" << std::hex << std::stoul(host->id());
        Running program(empty_tank({"--gpu", gpu, "-root", "-window-id", hexadecimal.str()}));
        xdotool({"sleep", "0.3", "windowmap", host->id()});
        CHECK(turns(display, 109, 69, water));
        CHECK(display.screenshot().at(110, 70) == black);

        xdotool({"windowsize", host->id(), "400", "300"});
        CHECK(turns(display, 409, 319, water));
        xdotool({"windowunmap", "--sync", host->id(), "windowmap", "--sync", host->id()});
        CHECK(turns(display, 200, 200, water));

        xdotool({"mousemove", "50", "50", "click", "1", "key", "Escape"});
        CHECK(eventually([&] { return host->was_clicked(); }));
        CHECK_FALSE(program.has_ended());
        host.reset();
        const Outcome outcome = program.finish();
        CHECK(outcome.status == 0);
        CHECK_MESSAGE(outcome.errors.empty(), outcome.errors);
    }
    check_refused(run_emberfin({"--window-id", "12345"}), 2, {"12345"});
}

TEST_CASE("--root draws in XScreenSaver's window, or else below all windows, until SIGTERM") {
    NEEDS_X11();
    const XDisplay display(screen);
    const ForeignWindow other({10, 20, 100, 50});
    xdotool({"windowmap", "--sync", other.id()});

    Running wallpaper(empty_tank({"--root"}));
    CHECK(turns(display, 639, 399, water));
    CHECK(display.screenshot().at(50, 50) == rgb(0xFF00FF));
    CHECK(terminate(wallpaper).status == 0);

    const ScopedVariable named("XSCREENSAVER_WINDOW", other.id());
    Running hack(empty_tank({"--root", "--background", "00FF00", "--palette", "gas"}));
    CHECK(turns(display, 50, 50, rgb(0x00FF00)));
    CHECK(display.screenshot().at(639, 399) != rgb(0x00FF00));
    CHECK(terminate(hack).errors.empty());
}

TEST_CASE("a wallpaper sleeps while it is covered") {
    NEEDS_X11();
    const XDisplay display(screen);
    Running wallpaper(emberfin_command({"--root"}));
    REQUIRE(moves(display, whole(screen)));
    {
        const ForeignWindow cover(whole(screen));
        xdotool({"windowmap", "--sync", cover.id()});
        CHECK(falls_asleep(wallpaper));
    }
    for (int frame = 0; frame < 3; ++frame) CHECK(moves(display, whole(screen)));
    CHECK(terminate(wallpaper).status == 0);
}

TEST_CASE("a screensaver reads its own section, and falls back to the defaults if that is unusable") {
    NEEDS_X11();
    const XDisplay display(screen);
    const Arguments one_frame = {"--root", "--frames", "1", "--stats"};
    display.config_home().write("emberfin/config.toml", "seed = 1\n[screensaver]\nseed = 2");
    CHECK(run_emberfin(one_frame).stat("seed") == 2);
    CHECK(run_emberfin({"--frames", "1", "--stats"}).stat("seed") == 1);

    display.config_home().write("emberfin/config.toml", "[screensaver]\nburn = 'vanished.png'");
    const Outcome outcome = run_emberfin(one_frame);
    CHECK(outcome.stat("frames") == 1);
    CHECK(contains(outcome.errors, "vanished.png"));
    REQUIRE(run_emberfin({"--start", "0", "-o", display.config_home() / "emberfin/vanished.png"}).status == 0);
    CHECK_MESSAGE(run_emberfin(one_frame).stat("frames") == 1, "the picture loads, but has nothing to burn");
    CHECK(run_emberfin(one_frame).stat("seed") != outcome.stat("seed"));
}

TEST_CASE("a picture chosen on XScreenSaver's settings page may vanish too, or have its path wrapped") {
    NEEDS_X11();
    const XDisplay display(screen);
    const Outcome outcome =
        run_emberfin({"--root", "--burn", "vanished.png", "--seed", "7", "--frames", "1", "--stats"});
    CHECK(outcome.stat("seed") == 7);
    CHECK(contains(outcome.errors, "vanished.png"));
    const ScratchFolder folder;
    REQUIRE(run_emberfin({"--size", "8x8", "-o", folder / "my  own logo.png"}).status == 0);
    const std::string wrapped = folder / "my  own\t      \t\t\t\t  logo.png";
    CHECK(run_emberfin({"--root", "fish", "--background", wrapped, "--frames", "1"}).errors == "");
    check_refused(run_emberfin({"--root", "--wind", "7"}), 2, {"--wind"});
}

TEST_CASE("only its own section can limit a screensaver's run") {
    NEEDS_X11();
    const XDisplay display(screen);
    const std::string everywhere = "frames = 1\nlockstep = true\nscreenshot = 'no/such/folder.png'\n";
    display.config_home().write("emberfin/config.toml", everywhere + "[screensaver]\nduration = 0.3");
    const Outcome outcome = run_emberfin({"--root", "--stats"});
    CHECK(outcome.stat("seconds") >= 0.3);
    CHECK(outcome.stat("steps") <= 18);
}
