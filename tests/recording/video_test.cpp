#include "decoded.hpp"
#include "record.hpp"
#include "support/drawn_scene.hpp"

#include <algorithm>

using namespace emberfin;
using namespace emberfin::test;

namespace {

constexpr Size odd = {129, 35};
constexpr std::array<Color, 4> stripes = {rgb(0xFF0000), rgb(0x20C040), rgb(0x103060), rgb(0xFFFFFF)};

/// Stripes 32 pixels wide; the last takes in the odd column.
void record_stripes(const RecordOptions& options, int alpha = 255) {
    const Image image = make_image(odd, [&](int x, int) {
        const Color color = stripes[std::min(x / 32, 3)];
        return rgba(color.red(), color.green(), color.blue(), x < 32 ? alpha : 255);
    });
    const auto draw = [&](Frame& frame, int, auto&) { frame.sprites = {{&image, {0, 0, odd.width, odd.height}}}; };
    record(drawn_scene(draw), {.canvas = odd}, {.fps = 24, .frames = 5}, options, {});
}

void check_stripes(const std::vector<Image>& frames) {
    REQUIRE(frames.size() == 5);
    for (const int x : {16, 48, 80, frames[4].width() - 1}) {
        const Color shown = frames[4].at(x, frames[4].height() - 1);
        const Color wanted = stripes[std::min(x / 32, 3)];
        CAPTURE(shown);
        CAPTURE(wanted);
        CHECK(std::abs(shown.red() - wanted.red()) + std::abs(shown.green() - wanted.green()) +
                  std::abs(shown.blue() - wanted.blue()) <=
              8);
    }
}

}  // namespace

TEST_CASE("odd sizes and odd names give playable video with true colours") {
    NEEDS_FFMPEG;
    const ScratchFolder folder;
    const ScopedWorkingFolder inside(folder.path());
    for (const std::string extension : {".y4m", ".mp4", ".webm"}) {
        CAPTURE(extension);
        const std::string name = "-i \"a\" $(b) http:%03d" + extension;
        record_stripes({.output = name});
        check_stripes(decoded(name, extension == ".mp4" ? Size{130, 36} : odd));
        CHECK(probed(name, "stream=pix_fmt,r_frame_rate") == "yuv420p,24/1\n");
    }
}

TEST_CASE("WebM keeps alpha") {
    NEEDS_FFMPEG;
    const ScratchFolder folder;
    record_stripes({.output = folder / "film.webm", .transparent = true}, 100);
    // ffmpeg's own VP9 decoder ignores alpha.
    const auto frames = decoded(folder / "film.webm", odd, {"-c:v", "libvpx-vp9"});
    check_stripes(frames);
    CHECK(std::abs(frames[4].at(16, 16).alpha() - 100) <= 3);
    CHECK(frames[4].at(80, 16).alpha() >= 253);
}
