#include <emberfin/pictures.hpp>
#include <emberfin/random.hpp>

#include "read/byte_reader.hpp"
#include "read/raster.hpp"
#include "support/check.hpp"
#include "support/picture_files.hpp"
#include "support/scratch.hpp"

using namespace emberfin;
using namespace emberfin::test;

namespace {

using Colors = std::vector<Color>;

Image decoded(const std::string& bytes) {
    return decode_picture(as_byte_span(bytes), "my picture");
}

Colors pixels_of(const Image& image) {
    return {image.pixels().begin(), image.pixels().end()};
}

Colors pixels_of(const std::string& file) {
    return pixels_of(decoded(file));
}

void check_picture_refused(const std::string& bytes, std::string_view cause) {
    const std::string message = message_of<InputError>([&] { decoded(bytes); });
    CAPTURE(message);
    CHECK(contains(message, "'my picture'"));
    CHECK(contains(message, cause));
}

std::string with_jpeg_segment(const std::string& jpeg, int marker, const std::string& data) {
    return jpeg.substr(0, 2) + bytes_of({0xFF, marker}) + big_endian(data.size() + 2, 2) + data + jpeg.substr(2);
}

/// A baseline JPEG of one flat colour, whose channels are stored as they are.
std::string flat_jpeg(Size size, std::initializer_list<int> channels) {
    const int count = static_cast<int>(channels.size());
    std::string frame = '\10' + big_endian(size.height, 2) + big_endian(size.width, 2) + bytes_of({count});
    std::string scan = bytes_of({count});
    std::string data;
    for (int id = 1; const int value : channels) {
        frame += bytes_of({id, 0x11, 0});
        scan += bytes_of({id++, 0});
        // The tables below make 0 the code for a 7-bit difference from grey, and for the end of a block.
        data += bytes_of({value > 128 ? value - 128 : value - 1, 0});
    }
    std::string file = "\xFF\xD8" + data + "\xFF\xD9";
    file = with_jpeg_segment(file, 0xDA, scan + bytes_of({0, 63, 0}));
    file = with_jpeg_segment(file, 0xC4, '\0' + little_endian(1, 16) + '\7');
    file = with_jpeg_segment(file, 0xC4, '\x10' + little_endian(0, 7) + little_endian(1, 9) + '\0');
    file = with_jpeg_segment(file, 0xC0, frame);
    return with_jpeg_segment(file, 0xDB, '\0' + std::string(64, '\10'));
}

}  // namespace

TEST_CASE("every format and coding gives the same pixels") {
    for (const SampleFile& file : sample_files()) {
        CAPTURE(file.name);
        CHECK(decoded(file.bytes).size() == sample_image().size());
        if (!file.name.ends_with(".jpg")) CHECK(pixels_of(file.bytes) == pixels_of(sample_image()));
    }
}

TEST_CASE("a file that is cut short anywhere in its pixels is refused by name") {
    for (const SampleFile& file : sample_files()) {
        CAPTURE(file.name);
        // What follows a GIF's first frame is not read.
        const std::size_t needed = file.bytes.size() - (file.name.ends_with(".gif") ? 1 : 0);
        for (std::size_t size = 0; size < needed; ++size) {
            CAPTURE(size);
            check_picture_refused(file.bytes.substr(0, size), size == 0 ? "empty" : "");
        }
    }
}

TEST_CASE("the end of a preview is not the end of its JPEG") {
    const std::string photo = jpeg_file(sample_image(), 95);
    const std::string file = with_jpeg_segment(photo, 0xE2, photo);
    CHECK(pixels_of(file + "a phone's trailer") == pixels_of(photo));
    check_picture_refused(file.substr(0, file.size() - 5), "cut short");
}

TEST_CASE("randomly damaged files load or are refused, and nothing else") {
    Random random(1);
    for (const SampleFile& file : sample_files())
        for (int round = 0; round < 40; ++round) {
            std::string bytes = file.bytes;
            bytes[random.below(static_cast<int>(bytes.size()))] ^= static_cast<char>(1 << random.below(3));
            CHECK_NOTHROW(message_of<InputError>([&] { decoded(bytes); }));
        }
}

TEST_CASE("a picture over the limit is refused from its header") {
    for (const Size size : {Size{16385, 1}, Size{1, 16385}, Size{8193, 8192}, Size{30000, 30000}})
        for (const std::string& file : {bmp_file({.size = size}), png_file({.size = size}), gif_file({.size = size}),
                                        pcx_file(size, 8, 1, "", ""), tga_file(size, 2, 24, ""), flat_jpeg(size, {1})})
            check_picture_refused(file, to_text(size) + " pixels, over the limit");
    check_picture_refused(gif_file({.size = {1, 1}, .frame = {20000, 0, 1, 1}}), "over the limit");
    check_picture_refused(bmp_file({.size = {1, INT32_MIN}}), "over the limit");
    check_picture_refused(bmp_file({.size = {0, 1}}), "0x1");
    check_picture_refused(bmp_file({.size = {8192, 8192}}), "cut short");
    CHECK(decoded(tga_file({16384, 1}, 3, 8, std::string(16384, 'x'))).width() == 16384);
}

TEST_CASE("other files are refused with what they are") {
    check_picture_refused("BMW owners' club, minutes of the meeting", "not a BMP, PNG, GIF, JPEG, PCX or TGA");
    check_picture_refused("RIFF1234WEBPVP8 ", "WebP");
    check_picture_refused("<!DOCTYPE html>", "web page");
    check_picture_refused(bmp_file({.size = {1, 1}, .compression = 4, .rows = "JPEG"}), "compression 4");
}

TEST_CASE("a file is read by its content, under any name") {
    const ScratchFolder folder;
    const std::string file = folder.write("рыба 1.jpg", png_file(sample_image()));
    CHECK(pixels_of(load_picture(to_path(file))) == pixels_of(sample_image()));
    for (const std::string& bad : {folder / "missing.png", folder.write("empty.png", ""), to_text(folder.path())})
        CHECK(contains(message_of<InputError>([&] { load_picture(to_path(bad)); }), in_quotes(bad)));
}

TEST_CASE("a BMP's channels may lie anywhere, and reach full strength") {
    const auto masks = [](std::initializer_list<std::uint32_t> values) {
        std::string table;
        for (const std::uint32_t mask : values) table += little_endian(mask, 4);
        return table;
    };
    CHECK(pixels_of(bmp_file({{2, 1}, 16, 3, masks({0xF800, 0x07E0, 0x1F}), little_endian(0xF81F07E0, 4)})) ==
          Colors{rgb(0x00FF00), rgb(0xFF00FF)});
    CHECK(pixels_of(bmp_file({{1, 1}, 16, 0, "", little_endian(0x83F0, 4)})) == Colors{rgb(0x00FF84)});
    CHECK(pixels_of(bmp_file({{1, 1}, 32, 3, masks({0x3FF, 0xFFC00, 0x3FF00000}), little_endian(0x200003FF, 4)})) ==
          Colors{rgb(0xFF0080)});
    CHECK(pixels_of(
              bmp_file({{1, 1}, 32, 6, masks({0xFF000000, 0xFF00, 0xFF, 0xFF0000}), little_endian(0x11802233, 4)})) ==
          Colors{rgba(0x11, 0x22, 0x33, 0x80)});
}

TEST_CASE("a BMP's 4-bit runs alternate two colours, and may skip pixels or stick out") {
    const std::string table = little_endian(0, 4) + little_endian(1, 4) + little_endian(2, 4) + little_endian(3, 4);
    const std::string runs = bytes_of({3, 0x12, 0, 2, 1, 0, 9, 0x33, 0, 0, 0, 3, 0x32, 0x10, 0, 1});
    std::string digits;
    for (const Color color : pixels_of(bmp_file({{5, 2}, 4, 2, table, runs}))) digits += std::to_string(color.blue());
    CHECK(digits == "3210012103");
}

TEST_CASE("each format's own transparency is kept") {
    const auto clear_color = [](int depth, int color_type, const std::string& named, const std::string& row) {
        return pixels_of(png_file({{2, 1}, depth, color_type, false, png_chunk("tRNS", named), '\0' + row}));
    };
    CHECK(clear_color(8, 0, bytes_of({0, 7}), bytes_of({7, 9})) == Colors{clear, rgb(0x090909)});
    CHECK(clear_color(2, 0, bytes_of({0, 1}), bytes_of({0x60})) == Colors{clear, rgb(0xAAAAAA)});
    CHECK(clear_color(16, 0, "AB", "ABBA") == Colors{clear, rgb(0x424242)});
    CHECK(clear_color(16, 2, "A1B2C3", "A1B2C3112233") == Colors{clear, rgb(0x313233)});

    // The second entry looks like the clear one, and the alphas run past the palette.
    const std::string table = png_chunk("PLTE", "AAAAAA") + png_chunk("tRNS", bytes_of({0, 255, 255}));
    const Image indexed = decoded(png_file({{2, 1}, 1, 3, false, table, bytes_of({0, 0x40})}));
    CHECK(indexed.at(0, 0).alpha() == 0);
    CHECK(indexed.at(1, 0) == rgb(0x414141));

    CHECK(pixels_of(tga_file({1, 1}, 2, 32, bytes_of({1, 2, 3, 4}))) == Colors{rgba(3, 2, 1, 4)});
    CHECK(pixels_of(pcx_file({1, 1}, 8, 4, "", bytes_of({1, 2, 3, 4}))) == Colors{rgba(1, 2, 3, 4)});
    CHECK(pixels_of(gif_file({.size = {3, 1}, .frame = {1, 0, 2, 1}, .clear_index = 2, .indices = "\1\2"})) ==
          Colors{clear, sample_colors[1], clear});
}

TEST_CASE("a black-and-white PCX needs no palette") {
    CHECK(pixels_of(pcx_file({2, 1}, 1, 1, "", "\x40")) == Colors{black, rgb(0xFFFFFF)});
}

TEST_CASE("damage inside a complete file is refused") {
    std::string flipped = png_file(sample_image());
    flipped[flipped.size() - 20] ^= 1;
    check_picture_refused(flipped, "checksum");
    check_picture_refused(png_file({.size = {1, 2}, .rows = bytes_of({0, 1, 2, 3})}), "rows are missing");
    check_picture_refused(png_file({.size = {1, 1}, .rows = bytes_of({9, 1, 2, 3})}), "unreadable");
    check_picture_refused(png_file({.size = {1, 1}, .rows = bytes_of({0, 1, 2, 3, 4})}), "last row");
    check_picture_refused(png_file({.size = {1, 1}, .color_type = 3, .rows = bytes_of({0, 0})}), "colour table");
    check_picture_refused(png_file({.size = {1, 1}, .depth = 4}), "no kind of PNG");
    check_picture_refused(gif_file({.size = {2, 2}, .indices = "\1\2\3"}), "damaged");
}

TEST_CASE("a CMYK JPEG has its colours") {
    // Adobe's inks are stored inverted: this is no cyan, much magenta, all the yellow and a little black.
    const std::string inks = flat_jpeg({1, 1}, {255, 60, 1, 204});
    const Color color = decoded(with_jpeg_segment(inks, 0xEE, "Adobe" + little_endian(0, 7))).at(0, 0);
    CHECK(color.alpha() == 255);
    CHECK(color_distance(color, rgb(204, 48, 1)) <= 2);
}

TEST_CASE("all eight Exif orientations come out upright") {
    // The stored picture is 0 1 2 over 3 4 5.
    const std::array<std::string, 8> shown = {"012345", "210543", "543210", "345012",
                                              "031425", "304152", "524130", "251403"};
    const std::string rows = bytes_of({0, '0', '1', '2', 0, '3', '4', '5'});
    for (int orientation = 1; orientation <= 8; ++orientation) {
        CAPTURE(orientation);
        const std::string exif = png_chunk("eXIf", exif_block(orientation, orientation % 2 == 0));
        const Image image = decoded(png_file({{3, 2}, 8, 0, false, exif, rows}));
        std::string digits;
        for (const Color color : image.pixels()) digits += static_cast<char>(color.red());
        CHECK(digits == shown[orientation - 1]);
        CHECK(image.width() == (orientation <= 4 ? 3 : 2));
    }
}

TEST_CASE("a JPEG is turned by its Exif block, unless that is broken") {
    const std::string photo = jpeg_file(sample_image(), 95);
    const std::string exif = "Exif" + bytes_of({0, 0}) + exif_block(6, true);
    const Image turned = decoded(with_jpeg_segment(photo, 0xE1, exif));
    REQUIRE(turned.size() == Size{2, 4});
    CHECK(turned.at(1, 0) == decoded(photo).at(0, 0));
    CHECK(pixels_of(with_jpeg_segment(photo, 0xE1, exif.substr(0, 20))) == pixels_of(photo));
}
