// Keys and the mouse reach a scene, in canvas pixels.

#include "desktop.hpp"

using namespace emberfin;
using namespace emberfin::test;

TEST_CASE("the example game's basket follows the mouse and the arrow keys") {
    NEEDS_X11();
    const XDisplay display;
    const Color basket = rgb(0xD09050);
    // Twice the canvas, between bars of 80 pixels.
    Running game({example_program("starfall"), "--window", "800x400", "--interval", "600"});
    const std::string id = find_window("starfall");
    const Rect area = window_area(id);
    const int rim = area.y + 2 * 186;
    xdotool({"windowfocus", "--sync", id, "mousemove", "--window", id, "200", "50"});
    CHECK(turns(display, area.x + 200, rim, basket));
    CHECK(display.screenshot().at(area.x + 240, rim) != basket);
    xdotool({"keydown", "Right"});
    CHECK(turns(display, area.x + 719, rim, basket));
    xdotool({"keyup", "Right", "keydown", "Left"});
    CHECK(turns(display, area.x + 80, rim, basket));
    CHECK(terminate(game).status == 0);
}
