#include "support/check.hpp"
#include "support/pixels.hpp"
#include "support/program.hpp"

#include <emberfin/pictures.hpp>

using namespace emberfin;
using namespace emberfin::test;

namespace {

/// What the program draws to a PNG file with those arguments.
Image drawn_with(Arguments arguments) {
    const ScratchFolder folder;
    arguments.insert(arguments.end(), {"-o", folder / "out.png"});
    const Outcome outcome = run_emberfin(arguments);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.errors);
    return load_picture(to_path(folder / "out.png"));
}

}  // namespace

TEST_CASE("--help, --version and --list") {
    const Outcome help = run_emberfin({"--help"});
    CHECK(help.status == 0);
    for (const char* part : {"Usage: emberfin", "--fish-size F", "--backend auto|directx|sdl", "Examples:", "F11"})
        CHECK(contains(help.output, part));
    CHECK(run_emberfin({"--version"}).output.starts_with("emberfin 1."));
    const Outcome list = run_emberfin({"--list"});
    for (const char* part : {"flame", "fish", "blaze", "reef", "sdl", "classic"}) CHECK(contains(list.output, part));
}

TEST_CASE("files show the original flame, from any folder") {
    const ScratchFolder folder;
    const ScopedWorkingFolder elsewhere(folder.path());
    CHECK(crc_of(drawn_with({}).pixels()) == 0x6ed5c301);
    CHECK(crc_of(drawn_with({"Flame", "--start", "3"}).pixels()) == 0x48905ca0);
    CHECK(crc_of(drawn_with({"--seed=1", "--start", "500", "--size", "321X203"}).pixels()) == 0x5b849ccd);
    CHECK(drawn_with({"--count", "0", "fish", "--window", "90x30"}).at(45, 15) == rgb(0x103060));
}

TEST_CASE("--stats is one line of JSON, with the seed that was used") {
    const ScratchFolder folder;
    const Outcome outcome = run_emberfin({"fish", "--seed", "random", "--stats", "-o", folder / "a.png"});
    CHECK(outcome.stat("frames") == 1);
    const auto seed = std::to_string(static_cast<std::uint32_t>(outcome.stat("seed")));
    CHECK(agreement(drawn_with({"fish", "--seed", seed}), load_picture(to_path(folder / "a.png"))) == 1);
}

TEST_CASE("a wrong option gets one line and status 2") {
    const auto refuses = [](Arguments arguments, const Arguments& words) {
        arguments.push_back("--no-config");
        check_refused(run_emberfin(arguments), 2, words);
    };
    refuses({"--colour"}, {"'--colour'", "--help"});
    refuses({"--pallete=gas"}, {"'--pallete'", "did you mean --palette?"});
    refuses({"--size", "640", "480"}, {"'480'"});
    refuses({"--scene", "fihs"}, {"--scene", "'fihs'"});
    refuses({"fihs"}, {"'fihs'", "flame, fish"});
    refuses({"fish", "flame"}, {"'flame'"});
    refuses({"flame", "--count", "3"}, {"--count", "flame", "fish"});
    refuses({"fish", "--count", "1000001"}, {"--count", "1000000"});
    refuses({"fish", "--count", "2.5"}, {"--count", "whole"});
    refuses({"--size", "640"}, {"--size", "640x480"});
    refuses({"--size", "0x5"}, {"--size"});
    refuses({"--size", "9000x9000"}, {"--size", "8192x8192"});
    refuses({"--window", "99999999999x1"}, {"--window", "16384"});
    refuses({"--speed", "nan"}, {"--speed"});
    refuses({"--speed", "1,5"}, {"--speed", "decimal point"});
    refuses({"--fps", "0"}, {"--fps"});
    refuses({"--seed", "-1"}, {"--seed"});
    refuses({"--gpu", "a\nb"}, {"--gpu", "auto, on, off"});
    refuses({"--backend", "glide"}, {"'glide'", "sdl"});
    refuses({"--backend", "sdl", "--exclusive"}, {"--exclusive", "directx"});
    refuses({"--loop"}, {"--loop", "--output"});
    refuses({"--fullscreen", "-o", "a.png"}, {"--fullscreen", "--output"});
    refuses({"--screenshot", "a.jpg"}, {"a.jpg", ".png"});
    refuses({"--screenshot", "no-such-folder/a.png"}, {"no-such-folder"});
    refuses({"fish", "--key", "pink"}, {"--key", "auto, none or a colour"});
    refuses({"fish", "--background", "10306"}, {"--background", "colour"});
    refuses({"fish", "--sprite", "no-such-fish.bmp"}, {"no-such-fish.bmp"});
    check_refused(run_emberfin({"--size"}), 2, {"--size needs a value"});
#ifndef _WIN32
    refuses({"--backend", "directx"}, {"needs Windows", "auto, sdl"});
#endif
}

TEST_CASE("--sprite takes all the files that a shell's wildcard gives") {
    const ScratchFolder folder;
    const std::string one = folder / "1.png";
    const std::string two = folder / "2.png";
    REQUIRE(run_emberfin({"--size", "9x9", "-o", one}).status == 0);
    REQUIRE(run_emberfin({"--size", "9x9", "--palette", "gas", "-o", two}).status == 0);
    const Image repeated = drawn_with({"fish", "--sprite", one, "--sprite", two});
    CHECK(agreement(drawn_with({"--sprite", one, two, "fish"}), repeated) == 1);
    CHECK(agreement(drawn_with({"fish", "--sprite", one}), repeated) < 1);
}

TEST_CASE("a config file holds the same options, and the command line wins") {
    const ScratchFolder folder;
    const std::string config = folder.write("settings/demo.toml", R"(
scene = "fish"
size = "40x30"
count = 0
background = "#112233"
[fish]
background = "sea.png"
[flame]
size = "20x10"
[blaze]
size = []
[screensaver]
size = "1x1"
)");
    REQUIRE(
        run_emberfin({"fish", "--count", "0", "--background", "ABCDEF", "-o", folder / "settings/sea.png"}).status ==
        0);
    const Image from_file = drawn_with({"--config", config});
    CHECK(from_file.size() == Size{40, 30});
    CHECK(from_file.at(0, 0) == rgb(0xABCDEF));
    CHECK(drawn_with({"--config", config, "--background", "010203"}).at(0, 0) == rgb(0x010203));
    CHECK(drawn_with({"flame", "--config", config}).size() == Size{20, 10});
    CHECK(drawn_with({"blaze", "--config", config}).size() == Size{640, 480});

    check_refused(run_emberfin({"--config", folder.write("name.toml", "palette = gass")}), 2,
                  {"name.toml' line 1", "gass"});
    check_refused(run_emberfin({"--config", folder / "none.toml"}), 2, {"none.toml"});
    check_refused(run_emberfin({"--config", folder.write("key.toml", "\nsped = 2")}), 2,
                  {"key.toml", "line 2", "'sped'"});
    check_refused(run_emberfin({"--config", folder.write("value.toml", "speed = fast")}), 2,
                  {"line 1", "speed", "'fast'"});
}

TEST_CASE("the per-user file applies unless --no-config or --output is given") {
    const ScratchFolder folder;
    const ScopedVariable on_unix("XDG_CONFIG_HOME", folder / ".");
    const ScopedVariable on_windows("APPDATA", folder / ".");
    folder.write("emberfin/config.toml", "palette = '010203,040506'\nsize = '5x5'");
    CHECK(run_emberfin({"--print-palette"}).output == "010203\n040506\n");
    CHECK(run_emberfin({"--print-palette", "--no-config"}).output.starts_with("000000\n0A0000\n"));
    CHECK(crc_of(drawn_with({}).pixels()) == 0x6ed5c301);
}
