#include <emberfin/pictures.hpp>

#include "support/check.hpp"
#include "support/picture_files.hpp"
#include "support/program.hpp"

#include <map>

using namespace emberfin;
using namespace emberfin::test;

namespace {

Outcome draw_fish(const ScratchFolder& folder, const std::string& sprite) {
    return run_emberfin({"fish", "--sprite", sprite, "--size", "64x48", "-o", folder / "out.png"});
}

}  // namespace

TEST_CASE("decoders print nothing of their own") {
    const ScratchFolder folder;
    // libpng warns of each of these chunks.
    const std::string faulty = png_chunk("iCCP", "x") + png_chunk("gAMA", "") + png_chunk("tRNS", "x");
    const std::string row = bytes_of({0, 1, 2, 3});
    const Outcome loaded = draw_fish(folder, folder.write("a.png", png_file({{1, 1}, 8, 2, false, faulty, row})));
    CHECK(loaded.status == 0);
    CHECK_FALSE(contains(loaded.errors, "libpng"));
    check_refused(draw_fish(folder, folder.write("short.png", png_file({.size = {1, 2}, .rows = row}))), 2,
                  {"short.png"});
}

TEST_CASE("a picture over the limit is refused by name") {
    const ScratchFolder folder;
    check_refused(draw_fish(folder, folder.write("vast.png", png_file({.size = {30000, 30000}}))), 2,
                  {"vast.png", "30000x30000", "16384"});
}

TEST_CASE("a 16-colour palette file burns in exactly its colours, each of them plain to see") {
    const ScratchFolder folder;
    std::string listed;
    for (int i = 15; i >= 0; --i) listed += to_text(rgb(10 + 16 * i, 8 * i, 40)) + "\n";
    const std::string file = folder.write("mine.hex", listed);
    CHECK(run_emberfin({"--palette", file, "--print-palette"}).output == listed);

    REQUIRE(run_emberfin({"flame", "--palette", file, "-o", folder / "out.png"}).status == 0);
    const Image flame = load_picture(folder.path() / "out.png");
    std::map<std::uint32_t, int> counts;
    for (const Color color : flame.pixels()) ++counts[color.argb];
    CHECK(flame.at(0, 0) == rgb(10, 0, 40));
    CHECK(counts.size() == 16);
    for (const auto& entry : counts) {
        CHECK(contains(listed, to_text(Color{entry.first})));
        CHECK(entry.second > 2000);
    }
}
