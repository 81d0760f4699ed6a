#include "desktop.hpp"
#include "support/pixels.hpp"

#include <emberfin/pictures.hpp>

#include <SDL.h>

#include <set>

using namespace emberfin;
using namespace emberfin::test;

#define NEEDS_WESTON() SKIP_UNLESS(have_tool({"weston", "--version"}), "needs weston")

namespace {

/// A compositor, which the programs started while it lives are told to use.
class Weston {
public:
    explicit Weston(Arguments options) {
        std::filesystem::permissions(folder_.path(), std::filesystem::perms::owner_all);
        folder_.write("weston.ini", "[shell]\nlocking=false\n");
        options.insert(options.begin(), {"weston", "--use-pixman", "--socket=test", "--width=1024", "--height=768",
                                         "--config=" + (folder_ / "weston.ini")});
        process_.emplace(options);
        REQUIRE(eventually([&] { return std::filesystem::exists(folder_.path() / "test"); }));
        socket_.emplace("WAYLAND_DISPLAY", "test");
    }
    Weston(const Weston&) = delete;
    Weston& operator=(const Weston&) = delete;
    ~Weston() { terminate(*process_); }

private:
    ScratchFolder folder_;
    ScopedVariable session_{"XDG_RUNTIME_DIR", folder_ / ""};
    ScopedVariable driver_{"SDL_VIDEODRIVER", "wayland"};
    std::optional<Running> process_;
    /// Set last, or Weston would take itself for a client.
    std::optional<ScopedVariable> socket_;
};

void check_shows_flame(const char* gpu) {
    const ScratchFolder folder;
    const Outcome outcome = run_emberfin({"--no-config", "--gpu", gpu, "--start", "596", "--frames", "5", "--lockstep",
                                          "--screenshot", folder / "a.png"});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.errors);
    CHECK(crc_of(load_picture(to_path(folder / "a.png")).pixels()) == 0x6ed5c301);
}

}  // namespace

TEST_CASE("under Wayland the window shows the flame, and quits while it is covered") {
    NEEDS_WESTON();
    NEEDS_X11();
    const XDisplay display;
    const Weston weston({"--backend=x11-backend.so"});
    for (const char* gpu : {"off", "on"}) {
        INFO("--gpu ", std::string(gpu));
        check_shows_flame(gpu);

        Running covered(emberfin_command({"fish", "--count", "0", "--window", "1000x700", "--gpu", gpu}));
        CHECK(turns(display, 300, 300, rgb(0x103060)));
        Running cover(emberfin_command({"fish", "--count", "0", "--background", "FF8000", "--fullscreen"}));
        CHECK(turns(display, 300, 300, rgb(0xFF8000)));
        CHECK(turns(display, 0, 0, rgb(0xFF8000)));
        CHECK(terminate(covered).status == 0);
        CHECK(terminate(cover).status == 0);
    }
}

TEST_CASE("under Wayland it lets the monitor sleep, and sleeps and wakes with it") {
    NEEDS_WESTON();
    NEEDS_X11();
    const XDisplay display;
    const Weston weston({"--backend=x11-backend.so", "--idle-time=2"});
    // Weston fades in and out, so only pictures at full brightness count.
    const auto wakes_and_moves = [&] {
        std::set<std::uint32_t> pictures;
        return eventually([&] {
            xdotool({"mousemove", "5", "5", "mousemove", "9", "9"});
            const Image seen = cropped(display.screenshot(), {100, 100, 800, 660});
            if (seen.at(400, 659) == rgb(0xFF8000)) pictures.insert(crc_of(seen.pixels()));
            return pictures.size() == 8;
        });
    };
    for (const char* gpu : {"off", "on"}) {
        INFO("--gpu ", std::string(gpu));
        Running program(emberfin_command({"fish", "--fullscreen", "--background", "FF8000", "--gpu", gpu}));
        REQUIRE(wakes_and_moves());
        CHECK(falls_asleep(program));
        CHECK(wakes_and_moves());
        CHECK(terminate(program).status == 0);
    }
}

TEST_CASE("a compositor with no input device shows the flame, or with an SDL that cannot, the reason is given") {
    NEEDS_WESTON();
    const ScopedVariable no_x11("DISPLAY", std::nullopt);
    const Weston weston({"--backend=headless-backend.so"});
    SDL_version sdl{};
    SDL_GetVersion(&sdl);
    if (sdl.minor >= 26 && sdl.minor < 30)
        check_refused(run_emberfin({"--no-config", "--frames", "1"}), 1, {"no input device", "SDL 2.30"});
    else
        check_shows_flame("off");
}
