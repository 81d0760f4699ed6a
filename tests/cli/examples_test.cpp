// The example programs, as built in this tree. tests/install compares outside builds with these.

#include "support/check.hpp"
#include "support/pixels.hpp"
#include "support/program.hpp"

#include <emberfin/pictures.hpp>

using namespace emberfin;
using namespace emberfin::test;

namespace {

Image drawn_by(const std::string& example, const Arguments& arguments) {
    const ScratchFolder folder;
    Arguments command = {example_program(example), "-o", folder / "out.png"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Outcome outcome = run_tool(command);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.errors);
    return load_picture(to_path(folder / "out.png"));
}

}  // namespace

TEST_CASE("the plasma moves by its palette alone, and loops") {
    const Image first = drawn_by("plasma", {});
    // The origin has index 199: 64 sin(200 / 47) is -57.
    CHECK(first.at(0, 0) == rgb(214, 73, 85));
    CHECK(agreement(drawn_by("plasma", {"--start", "60"}), first) < 0.05);
    CHECK(agreement(drawn_by("plasma", {"--start", "240"}), first) == 1);
    const ScratchFolder folder;
    CHECK(run_tool({example_program("plasma"), "--loop", "--size", "32x32", "-o", folder / "loop.gif"}).status == 0);
}

TEST_CASE("the game fades in, shows keyed sprites, and fades out once it is lost") {
    const Color basket = rgb(0xD09050);
    const Image playing = drawn_by("starfall", {"--start", "60"});
    CHECK(playing.at(160, 186) == basket);
    CHECK(playing.at(160, 184) == rgb(0x101828));
    CHECK(drawn_by("starfall", {"--start", "20"}).at(160, 184) == rgb(0x080C14));
    const Image lost = drawn_by("starfall", {"--start", "1000"});
    CHECK(lost.at(160, 184) == black);
    CHECK(lost.at(160, 186) == basket);
    CHECK(contains(run_tool({example_program("starfall"), "--help"}).output, "--interval N"));
}
