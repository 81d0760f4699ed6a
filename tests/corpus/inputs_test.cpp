// Public test files and pictures as people really save them, in the folder that EMBERFIN_CORPUS names:
//   bmp/        BMP Suite's g/ and q/, and REFERENCES.tsv: a file, then the pictures that it may equal
//   png/        PngSuite
//   palettes/   each beside FILE.expected, which has one RRGGBB a line
//   awkward/    bench/fish1.bmp in other forms, and one picture that is too large
//   sprites/    pictures that must load

#include "read/palette_source.hpp"
#include "read/raster.hpp"
#include "read/sprite_files.hpp"
#include "support/check.hpp"

#include <fstream>
#include <iterator>
#include <sstream>

using namespace emberfin;
using namespace emberfin::test;
namespace fs = std::filesystem;

namespace {

constexpr ColorKey automatic = {.mode = ColorKey::Mode::automatic};

fs::path corpus(std::string_view name) {
    return to_path(EMBERFIN_CORPUS) / to_path(name);
}

std::vector<fs::path> pictures_in(std::string_view folder) {
    return list_pictures(std::vector{corpus(folder)});
}

std::vector<std::string> words_in(std::istream&& text) {
    return {std::istream_iterator<std::string>(text), {}};
}

bool within_one_level(const Image& image, const Image& reference) {
    const auto close = [](Color a, Color b) {
        return std::abs(a.alpha() - b.alpha()) <= 1 && (b.alpha() == 0 || color_distance(a, b) <= 1);
    };
    return image.size() == reference.size() &&
           std::equal(image.pixels().begin(), image.pixels().end(), reference.pixels().begin(), close);
}

}  // namespace

TEST_CASE("BMP Suite's good and questionable files load right") {
    std::ifstream table(corpus("bmp/REFERENCES.tsv"));
    REQUIRE(table);
    for (std::string line; std::getline(table, line);) {
        const std::vector<std::string> names = words_in(std::istringstream(line));
        CAPTURE(names[0]);
        const Image image = load_picture(corpus("bmp/" + names[0]));
        CHECK(std::any_of(names.begin() + 1, names.end(), [&](const std::string& reference) {
            return within_one_level(image, load_picture(corpus("bmp/" + reference)));
        }));
    }
}

TEST_CASE("PngSuite loads with its transparency, interlaced or not") {
    for (const fs::path& file : pictures_in("png")) {
        std::string name = to_text(file.filename());
        CAPTURE(name);
        const Image image = load_picture(file);
        const bool has_alpha = name.starts_with("tb") || name.starts_with("tp1") || name[5] == 'a';
        CHECK((image.at(0, 0).alpha() == 0) == has_alpha);
        CHECK(image.at(image.width() / 2, image.height() / 2).alpha() > 0);
        name[3] = 'n';
        CHECK(within_one_level(image, load_picture(corpus("png/" + name))));
    }
}

TEST_CASE("each awkward fish comes out alone and upright") {
    const Image fish = load_picture(corpus("bench/fish1.bmp"), automatic);
    for (const fs::path& file : pictures_in("awkward")) {
        const std::string name = to_text(file.filename());
        CAPTURE(name);
        if (name == "30000-square.png") {
            CHECK(contains(message_of<InputError>([&] { load_picture(file); }), "30000x30000"));
            continue;
        }
        const Image image = load_picture(file, automatic);
        REQUIRE(image.size() == fish.size());
        int wrong = 0;
        for (std::size_t i = 0; i < fish.pixels().size(); ++i)
            wrong += std::abs(image.pixels()[i].alpha() - fish.pixels()[i].alpha()) > 128;
        CHECK(wrong <= (name.ends_with(".jpg") ? 50 : 0));
    }
}

TEST_CASE("the sprites load and show something on a clear background") {
    for (const Image& sprite : load_sprites(pictures_in("sprites"), automatic, {}, {})) {
        CHECK(sprite.at(0, 0).alpha() == 0);
        CHECK(sprite.at(sprite.width() * 2 / 3, sprite.height() / 2).alpha() == 255);
    }
}

TEST_CASE("the palettes have the expected colours") {
    for (const fs::directory_entry& entry : fs::directory_iterator(corpus("palettes"))) {
        if (entry.path().extension() != ".expected") continue;
        const std::string name = to_text(entry.path().stem());
        CAPTURE(name);
        const std::vector<std::string> expected = words_in(std::ifstream(entry.path()));
        const std::vector<Color> colors = read_palette(name, corpus("palettes")).colors;
        REQUIRE(colors.size() == expected.size());
        const int tolerance = contains(name, "6bit") ? 1 : 0;
        for (std::size_t i = 0; i < colors.size(); ++i)
            CHECK(color_distance(colors[i], parse_color(expected[i]).value_or(clear)) <= tolerance);
    }
}
