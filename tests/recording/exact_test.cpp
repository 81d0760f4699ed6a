#include "compositor.hpp"
#include "decoded.hpp"
#include "record.hpp"
#include "support/drawn_scene.hpp"

#include <emberfin/random.hpp>

#include <zlib.h>

#include <algorithm>
#include <sstream>

using namespace emberfin;
using namespace emberfin::test;

namespace {

constexpr Size canvas = {45, 32};
constexpr int frame_count = 24;

/// Noise in a rectangle that moves, with `colors` of the 256 distinct entries. Most pixels stay from step to step.
void draw_noise(Frame& frame, int step, std::vector<std::uint8_t>& room, int colors) {
    room.resize(canvas.area());
    for (std::size_t i = 0; i < room.size(); ++i) room[i] = static_cast<std::uint8_t>(i * 7 % colors);
    Random random(step / 2);
    for (int i = 0; i < 60; ++i)
        room[random.below(canvas.width * canvas.height)] = static_cast<std::uint8_t>(random.below(colors));
    frame.layer = {.pixels = room.data(), .pitch = canvas.width, .area = {step / 4, step / 6, 38, 25}};
    for (int i = 0; i < 256; ++i) frame.layer->palette[i] = rgb(i, 255 - i, i * 5 % 256);
    frame.background = frame.layer->palette[0];
}

Image expected(const DrawStep& draw, int step, Size size) {
    Frame frame = {.canvas = canvas};
    std::vector<std::uint8_t> room;
    draw(frame, step, room);
    return compose(frame, size);
}

std::vector<Image> recorded(const DrawStep& draw, const RecordOptions& options, Size size) {
    record(drawn_scene(draw), {.canvas = canvas}, {.frames = frame_count, .lockstep = true}, options, {});
    return decoded(options.output, size);
}

/// Whatever colour lies under a clear pixel does not count.
bool looks_same(const Image& a, const Image& b) {
    return std::equal(a.pixels().begin(), a.pixels().end(), b.pixels().begin(),
                      [](Color x, Color y) { return x == y || x.alpha() + y.alpha() == 0; });
}

void check_frames(const std::vector<Image>& frames, const DrawStep& draw) {
    REQUIRE(frames.size() == frame_count);
    for (int step = 0; step < frame_count; ++step) {
        CAPTURE(step);
        CHECK(looks_same(frames[step], expected(draw, step, frames[step].size())));
    }
}

/// In GIF, PNG files and a sheet.
void check_exact(const DrawStep& draw, Size size = canvas, bool transparent = false) {
    const ScratchFolder folder;
    for (const std::string name : {"film.gif", "%03d.png"}) {
        CAPTURE(name);
        check_frames(recorded(draw, {.output = folder / name, .transparent = transparent, .size = size}, size), draw);
    }
    const Size grid = {4, 6};
    const Image sheet =
        recorded(draw, {.output = folder / "sheet.png", .transparent = transparent, .sheet = true, .size = size},
                 {grid.width * size.width, grid.height * size.height})
            .at(0);
    std::vector<Image> cells;
    for (int y = 0; y < sheet.height(); y += size.height)
        for (int x = 0; x < sheet.width(); x += size.width)
            cells.push_back(cropped(sheet, {x, y, size.width, size.height}));
    check_frames(cells, draw);
}

}  // namespace

TEST_CASE("the flame's GIF and PNG decode to the picture of 2005") {
    NEEDS_FFMPEG;
    const ScratchFolder folder;
    for (const std::string name : {"fire.gif", "%02d.png"}) {
        REQUIRE(run_emberfin({"-o", folder / name, "--start", "597", "--frames", "4", "--lockstep"}).status == 0);
        const Image last = decoded(folder / name, {640, 480}).at(3);
        std::vector<Bytef> bytes;
        for (const Color color : last.pixels())
            for (const int channel : {color.red(), color.green(), color.blue()})
                bytes.push_back(static_cast<Bytef>(channel));
        CHECK(crc32_z(0, bytes.data(), bytes.size()) == 0x6ed5c301);
    }
}

TEST_CASE("8-bit frames decode exactly") {
    NEEDS_FFMPEG;
    SUBCASE("with all 256 colours in use") {
        check_exact([](Frame& frame, int step, auto& room) { draw_noise(frame, step, room, 256); });
    }
    SUBCASE("while the palette cycles and fades, and its spare entries come and go") {
        check_exact([](Frame& frame, int step, auto& room) {
            draw_noise(frame, step, room, step % 5 < 2 ? 256 : 100);
            Palette& palette = frame.layer->palette;
            std::rotate(&palette[10], &palette[10 + step % 8], &palette[40]);
            for (Color& color : palette) color = mix(color, black, std::max(0, step - 17), 6);
            frame.background = palette[0];
        });
    }
    SUBCASE("enlarged between bars, on a background that the palette lacks") {
        const auto draw = [](Frame& frame, int step, auto& room) {
            draw_noise(frame, step, room, 200);
            frame.background = rgb(1, 2, step / 3);
        };
        check_exact(draw, {110, 71});
    }
}

TEST_CASE("sprites of few colours decode exactly, and a transparent GIF leaves no trails") {
    NEEDS_FFMPEG;
    const Image sprite =
        make_image({9, 7}, [](int x, int y) { return (x + y) % 4 == 0 ? clear : rgb(25 * x, 30 * y, 0); });
    for (const bool transparent : {false, true}) {
        CAPTURE(transparent);
        const auto draw = [&](Frame& frame, int step, auto&) {
            frame.background = transparent ? clear : rgb(0x103060);
            if (step % 7 != 1) frame.sprites = {{&sprite, {static_cast<float>(2 * step - 4), 11, 9, 7}}};
        };
        check_exact(draw, canvas, transparent);
    }
}

TEST_CASE("what stands still in a true-colour GIF keeps its colour") {
    NEEDS_FFMPEG;
    const ScratchFolder folder;
    const Image backdrop = make_image(canvas, [](int x, int y) { return rgb(5 * x, 7 * y, 99); });
    const Image visitor = make_image({20, 8}, [](int x, int y) { return rgb(255, 12 * x, 30 * y); });
    const auto draw = [&](Frame& frame, int step, auto&) {
        frame.sprites = {{&backdrop, {0, 0, 45, 32}}, {&visitor, {static_cast<float>(3 * step - 30), 0, 20, 8}}};
    };
    const auto frames = recorded(draw, {.output = folder / "film.gif"}, canvas);
    for (const Image& frame : frames)
        CHECK(looks_same(cropped(frame, {0, 8, 45, 24}), cropped(frames[0], {0, 8, 45, 24})));
    // The palette knows of colours that the first frame does not show.
    CHECK(frames.at(10).at(5, 4).red() > 245);
}

TEST_CASE("transparent fire has no dark pixel on a white page") {
    NEEDS_FFMPEG;
    const ScratchFolder folder;
    for (const std::string name : {"fire.gif", "%02d.png"}) {
        REQUIRE(run_emberfin({"-o", folder / name, "--size", "40x400", "--frames", "3", "--transparent"}).status == 0);
        const Image last = decoded(folder / name, {40, 400}).at(2);
        CHECK(last.at(0, 0).alpha() == 0);
        CHECK(last.at(20, 390).alpha() == 255);
        CHECK(std::all_of(last.pixels().begin(), last.pixels().end(),
                          [](Color color) { return color.alpha() == 0 || color.red() == 255; }));
    }
}

TEST_CASE("a GIF lasts as long as it should at a rate that its delays cannot hold") {
    NEEDS_FFMPEG;
    const ScratchFolder folder;
    REQUIRE(run_emberfin({"-o", folder / "fire.gif", "--size", "8x8", "--fps", "30", "--duration", "2"}).status == 0);
    std::istringstream delays(probed(folder / "fire.gif", "packet=duration"));
    int total = 0;
    for (int delay = 0; delays >> delay;) total += delay;
    CHECK(total == 200);
}
