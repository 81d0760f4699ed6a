#include "read/palette_source.hpp"

#include <emberfin/error.hpp>
#include <emberfin/random.hpp>

#include "support/check.hpp"
#include "support/picture_files.hpp"
#include "support/scratch.hpp"

using namespace emberfin;
using namespace emberfin::test;

namespace {

using Colors = std::vector<Color>;

Colors dusk() {
    return {rgb(0x000000), rgb(0xF06E28), rgb(0x3C0A50)};
}

Colors colors_in(const std::string& bytes) {
    const ScratchFolder folder;
    return read_palette(folder.write("my colours", bytes)).colors;
}

void check_palette_refused(const std::string& bytes, std::string_view cause) {
    const std::string message = message_of<InputError>([&] { colors_in(bytes); });
    CAPTURE(message);
    CHECK(contains(message, "my colours"));
    CHECK(contains(message, cause));
}

std::vector<std::string> dusk_texts() {
    return {
        "GIMP Palette\nName: 1 2 3\nColumns: 4\n#facade\n  0 0 0\tBlack\n240 110  40 f06e28\n60 10 80 4 5 6\n",
        "GIMP Palette\nChannels: RGBA\n0 0 0 255 Noir\n240 110 40 128 Brûlé\n60 10 80 0 Plum's\n",
        "JASC-PAL\n0100\n3\n0 0 0\n240 110 40 255\n60 10 80\n",
        "0 0 0  A map by somebody, 1991\n240 110 40\n\n060 010 080 ; plum\n\x1A\x1A",
        "0,0,0\n240;110;40\n\"60\", \"10\", \"80\"\n",
        "000000\nf06e28\n3C0A50\n",
        "# dusk\n#add more\n// later\n#000\n#F06E28 orange\n0x3c0a50\n",
        "[\"#000000\", \"#f06e28\",\n\"#3c0a50\"]\n",
        ";paint.net Palette File\n;Colors: 3\nFF000000\n80F06E28\nFF3C0A50\n",
        "FF000000\nFFF06E28\nFF3C0A50\n",
        "#FF000000\n#FFF06E28\n#FF3C0A50\n",
        "#000000FF\n#F06E2880\n#3C0A50FF\n",
        "000000ff\nf06e28ff\n3c0a50ff\n",
    };
}

std::string with_line_ends(const std::string& text, const std::string& end) {
    std::string result;
    for (const char letter : text) result += letter == '\n' ? end : std::string(1, letter);
    return result;
}

std::string raw_bytes(const Colors& colors, std::size_t size) {
    std::string bytes;
    for (const Color color : colors) bytes += big_endian(color.argb, 3);
    bytes.resize(size);
    return bytes;
}

Colors random_colors(int count, std::uint32_t always_set = 0) {
    Random random(count);
    Colors colors(count);
    for (Color& color : colors) color = rgb(random.below(1 << 24) | always_set);
    return colors;
}

}  // namespace

TEST_CASE("every text format gives the same colours, however it was saved") {
    for (const std::string& text : dusk_texts()) {
        CAPTURE(text);
        CHECK(colors_in(text) == dusk());
        CHECK(colors_in("\xEF\xBB\xBF" + text) == dusk());
        CHECK(colors_in("\n" + text.substr(0, text.size() - 1)) == dusk());
        for (const char* end : {"\r\n", "\r", " \t\n\n"}) CHECK(colors_in(with_line_ends(text, end)) == dusk());
        for (const auto unit : {little_endian, big_endian}) {
            std::string utf16 = unit(0xFEFF, 2);
            for (const char letter : text) utf16 += unit(static_cast<unsigned char>(letter), 2);
            CHECK(colors_in(utf16) == dusk());
        }
    }
}

TEST_CASE("a no-break space is a space") {
    CHECK(colors_in("240\u00A0110 40\u00A0\n") == Colors{rgb(0xF06E28)});
}

TEST_CASE("UTF-16 may end in half a character") {
    std::string text = "\xFF\xFE";
    for (const char letter : std::string("f06e28 ")) text += little_endian(letter, 2);
    CHECK(colors_in(text + little_endian(0xD83D, 2)) == Colors{rgb(0xF06E28)});
    CHECK(colors_in(text + 'x') == Colors{rgb(0xF06E28)});
}

TEST_CASE("a fault in a text names the file, the line and the cause") {
    check_palette_refused("GIMP Palette\r\n#\r\n0 0 256\r\n", "line 3: '256' is not a whole number from 0 to 255");
    check_palette_refused("0 0 0\n1 2\n", "line 2: a colour needs three numbers");
    check_palette_refused("0 0 -1\n", "line 1: '-1'");
    check_palette_refused("0.5 0.25 1\n", "line 1: '0.5'");
    check_palette_refused("0 0 0 255 0 0\n", "line 1: there are 6 numbers");
    check_palette_refused("000000\n\nff00g0\n", "line 3: 'ff00g0' is not a colour");
    check_palette_refused("#000000\n#ff00f\n", "line 2: '#ff00f' is not a colour");
    check_palette_refused("#000000\n#ff00g0\n", "line 2: '#ff00g0' is not a colour");
    check_palette_refused("000000,111111,22222\n", "line 1: '22222' is not a colour");
    check_palette_refused("JASC-PAL\n0100\n16\n0 0 0\n", "1 of its 16");
    check_palette_refused("GIMP Palette\n", "no colours");
    check_palette_refused("", "empty");
    check_palette_refused(with_line_ends(std::string(65537, '\n'), "#123\n"), "line 65537: there are more than");
}

TEST_CASE("binary palettes are known by their content") {
    const Colors full = random_colors(256);
    CHECK(colors_in(raw_bytes(full, 768)) == full);
    CHECK(colors_in(raw_bytes(full, 48)) == Colors(full.begin(), full.begin() + 16));
    CHECK(colors_in(raw_bytes(dusk(), 768) + bytes_of({0, 3, 0xFF, 0xFF})) == dusk());
    const Colors pale = random_colors(256, 0x808080);
    CHECK(colors_in(raw_bytes(pale, 768)) == pale);
    CHECK(colors_in(raw_bytes({rgb(63, 32, 1)}, 768))[0] == rgb(255, 130, 4));
    CHECK(colors_in(raw_bytes({rgb(0xFFFEF0)}, 768))[0] == rgb(0xFFFEF0));

    const std::string riff = "RIFF????PAL note" + bytes_of({1, 0, 0, 0, 'x', 0}) + "data????" +
                             bytes_of({0, 3, 3, 0, 0, 0, 0, 0, 240, 110, 40, 1, 60, 10, 80, 0});
    CHECK(colors_in(riff) == dusk());
    check_palette_refused(riff.substr(0, riff.size() - 2), "cut short");
    check_palette_refused(raw_bytes(full, 700), "768");
}

TEST_CASE("text that happens to be as long as a raw palette is still text") {
    std::string text = "000000\nf06e28\n3c0a50\n;";
    text.resize(768, '-');
    CHECK(colors_in(text) == dusk());
    check_palette_refused(text.replace(8, 1, "O"), "line 2");
}

TEST_CASE("a swatch picture gives each colour once, and a table of 256 all of its cells") {
    const Colors strip = {dusk()[0], dusk()[1], clear, dusk()[0], dusk()[2]};
    CHECK(colors_in(png_file(stretched(Image({5, 1}, strip), {40, 8}))) == dusk());
    Colors table = random_colors(256);
    table[1] = table[200] = table[0];
    CHECK(colors_in(png_file(stretched(Image({16, 16}, table), {48, 32}))) == table);
    check_palette_refused(png_file(Image({1, 1}, {clear})), "transparent");
    check_palette_refused(png_file(Image({5, 1}, strip)).substr(0, 48), "cut short");
}

TEST_CASE("a palette is a name, a list or a file") {
    CHECK(read_palette("Ember").built_in);
    CHECK(read_palette("000000,#F06E28, 3c0a50,").colors == dusk());
    CHECK(read_palette("#000 f06e28 0x3C0A50").colors == dusk());

    const ScratchFolder folder;
    const std::string file = folder.write("dusk, late", "000000\nf06e28\n3c0a50");
    const PaletteSource source = read_palette("dusk, late", folder.path());
    CHECK(source.colors == dusk());
    CHECK(source.file == to_path(file));
    CHECK_FALSE(source.built_in);

    const auto message_for = [](const char* text) { return message_of<InputError>([&] { read_palette(text); }); };
    CHECK(contains(message_for("embre"), "classic, ember"));
    CHECK(contains(message_for("my 000000"), "classic, ember"));
    CHECK(contains(message_for(""), "classic, ember"));
    CHECK(contains(message_for("000000,ff00"), "'ff00' is not a colour"));
    CHECK(contains(message_for("missing.gpl"), "'missing.gpl': No such file"));
}
