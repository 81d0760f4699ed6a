// What each DirectX path really puts on the screen, and how it comes back after losing it.

#include "desktop.hpp"

#include <emberfin/pictures.hpp>

using namespace emberfin;
using namespace emberfin::test;

namespace {

struct Path {
    std::string renderer;
    Arguments options;
};

const std::vector<Path> exclusive_paths = {{"directdraw", {"--gpu", "off", "--exclusive"}},
                                           {"direct3d8", {"--gpu", "on", "--exclusive"}}};
const std::vector<Path> shared_paths = {{"directdraw", {"--gpu", "off"}}, {"direct3d8", {"--gpu", "on"}}};

Arguments command_for(const Path& path, Arguments arguments) {
    arguments.insert(arguments.end(), path.options.begin(), path.options.end());
    arguments.insert(arguments.end(), {"--backend", "directx", "--no-config", "--stats"});
    return emberfin_command(arguments);
}

/// Runs the scene too slowly for it to take a step, and compares the screen with the same frame in a file.
void check_screen(const Path& path, const std::string& scene, double least_share) {
    INFO(scene, " ", joined(path.options, " "));
    const ScratchFolder folder;
    REQUIRE(run_emberfin({scene, "--start", "200", "-o", folder / "expected.png"}).status == 0);
    const Image expected = load_picture(folder.path() / "expected.png");

    // Full screen must hide the cursor. A window shows it, so there it waits in a corner.
    const bool windowed = path.options.size() == 2;
    SetCursorPos(windowed ? expected.width() - 1 : 320, windowed ? expected.height() - 1 : 240);
    const Rect compared = {0, 0, expected.width() - (windowed ? 16 : 0), expected.height()};
    Running program(command_for(path, {scene, "--start", "200", "--speed", "0.001", "--fps", "0.1"}));
    HWND window = window_of(program.id());
    double share = 0;
    eventually([&] {
        share = agreement(cropped(x_screen(), compared), cropped(expected, compared));
        return share >= least_share;
    });
    CHECK(share >= least_share);
    CHECK(contains(quit(program, window).errors, path.renderer));
}

/// In hundreds of nanoseconds.
std::uint64_t processor_time(int process) {
    const OwnedHandle handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, process));
    FILETIME ignored{};
    FILETIME kernel{};
    FILETIME user{};
    REQUIRE(GetProcessTimes(handle.get(), &ignored, &ignored, &kernel, &user) != 0);
    return std::uint64_t{kernel.dwLowDateTime} + user.dwLowDateTime;
}

bool falls_asleep(int process) {
    return eventually([&] {
        const std::uint64_t before = processor_time(process);
        Sleep(500);
        return processor_time(process) == before;
    });
}

}  // namespace

TEST_CASE("every path shows the flame exactly, and the aquarium") {
    SKIP_UNLESS(have_x_screen(), "the screen is not Xvfb's");
    for (const Path& path : shared_paths) {
        check_screen(path, "flame", 1);
        check_screen(path, "fish", 0.98);
        check_screen({path.renderer, {"--gpu", path.options[1], "--fullscreen"}}, "flame", 1);
    }
    for (const Path& path : exclusive_paths) {
        check_screen(path, "flame", 1);
        check_screen(path, "fish", 0.98);
    }
}

TEST_CASE("exclusive modes sleep while another program has the display, then go on") {
    SKIP_UNLESS(have_x_screen(), "the screen is not Xvfb's");
    for (const Path& path : exclusive_paths) {
        CAPTURE(path.renderer);
        Running program(command_for(path, {"flame", "--start", "300", "--lockstep"}));
        HWND window = window_of(program.id());
        REQUIRE(screen_moves());
        for (int round = 0; round < 2; ++round) {
            {
                const auto intruder = open_own_window({0, 0, 100, 100});
                SetForegroundWindow(intruder.get());
                CHECK(eventually([&] { return IsIconic(window) != 0; }));
                CHECK(falls_asleep(program.id()));
                ShowWindow(window, SW_RESTORE);
                SetForegroundWindow(window);
            }
            CHECK(screen_moves());
        }
        quit(program, window);
    }
}

TEST_CASE("windows go on after a mode change, and sleep while minimised") {
    SKIP_UNLESS(have_x_screen(), "the screen is not Xvfb's");
    for (const Path& path : shared_paths) {
        CAPTURE(path.renderer);
        Running program(command_for(path, {"flame", "--start", "300", "--lockstep"}));
        HWND window = window_of(program.id());
        REQUIRE(screen_moves());
        CHECK(run_emberfin({"--exclusive", "--frames", "20"}).status == 0);
        CHECK(screen_moves());

        ShowWindow(window, SW_MINIMIZE);
        CHECK(falls_asleep(program.id()));
        ShowWindow(window, SW_RESTORE);
        CHECK(screen_moves());
        quit(program, window);
    }
}

TEST_CASE("F11 and Alt+Enter leave and enter an exclusive mode") {
    SKIP_UNLESS(have_x_screen(), "the screen is not Xvfb's");
    for (const Path& path : exclusive_paths) {
        CAPTURE(path.renderer);
        Running program(command_for(path, {"flame", "--start", "300"}));
        HWND window = window_of(program.id());
        const auto has_frame = [&] { return (GetWindowLongW(window, GWL_STYLE) & WS_CAPTION) != 0; };
        press(window, VK_F11);
        CHECK(eventually(has_frame));
        CHECK(screen_moves());
        press(window, VK_RETURN, true);
        CHECK(eventually([&] { return !has_frame(); }));
        CHECK(screen_moves());
        quit(program, window);
    }
}

TEST_CASE("a refused mode is an error that names it") {
    for (const Path& path : exclusive_paths)
        check_refused(run_tool(command_for(path, {"--size", "321x203"})), 1, {"refuses the mode 321x203", "ERR_"});
}

TEST_CASE("an outside program's scene runs on both DirectX paths") {
    const ScratchFolder folder;
    const std::string plasma = example_program("plasma");
    REQUIRE(run_tool({plasma, "-o", folder / "expected.png"}).status == 0);
    for (const Path& path : shared_paths) {
        const Outcome outcome = run_tool({plasma, "--backend", "directx", "--gpu", path.options[1], "--frames", "1",
                                          "--stats", "--screenshot", folder / "drawn.png"});
        CHECK_MESSAGE(contains(outcome.errors, path.renderer), outcome.errors);
        CHECK(agreement(load_picture(to_path(folder / "drawn.png")), load_picture(to_path(folder / "expected.png"))) ==
              1);
    }
}
