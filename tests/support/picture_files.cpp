#include "picture_files.hpp"

#include <SDL_image.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace emberfin::test {
namespace {

const Bytef* zlib_bytes(const std::string& bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

std::string size_16(Size size) {
    return little_endian(size.width, 2) + little_endian(size.height, 2);
}

std::string rgb_bytes(Color color) {
    return big_endian(color.argb, 3);
}

std::string bgr_bytes(Color color) {
    return little_endian(color.argb, 3);
}

template <class Encode> std::string each(std::span<const Color> colors, Encode encode) {
    std::string bytes;
    for (const Color color : colors) bytes += encode(color);
    return bytes;
}

}  // namespace

std::string little_endian(std::uint64_t number, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i, number >>= 8) bytes += static_cast<char>(number);
    return bytes;
}

std::string big_endian(std::uint64_t number, int size) {
    const std::string bytes = little_endian(number, size);
    return {bytes.rbegin(), bytes.rend()};
}

std::string bytes_of(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += static_cast<char>(value);
    return bytes;
}

std::string bmp_file(const BmpFields& fields) {
    const std::size_t offset = 54 + fields.table.size();
    const std::size_t colors = fields.depth <= 8 ? fields.table.size() / 4 : 0;
    return "BM" + little_endian(offset + fields.rows.size(), 8) + little_endian(offset, 4) + little_endian(40, 4) +
           little_endian(fields.size.width, 4) + little_endian(fields.size.height, 4) + little_endian(1, 2) +
           little_endian(fields.depth, 2) + little_endian(fields.compression, 16) + little_endian(colors, 8) +
           fields.table + fields.rows;
}

std::string png_chunk(const std::string& type, const std::string& data) {
    const std::string checked = type + data;
    return big_endian(data.size(), 4) + checked + big_endian(crc32_z(0, zlib_bytes(checked), checked.size()), 4);
}

std::string png_file(const PngFields& fields) {
    const auto row_bytes = static_cast<uLong>(fields.rows.size());
    uLongf size = compressBound(row_bytes);
    std::string data(size, '\0');
    compress(reinterpret_cast<Bytef*>(data.data()), &size, zlib_bytes(fields.rows), row_bytes);
    const std::string header = big_endian(fields.size.width, 4) + big_endian(fields.size.height, 4) +
                               bytes_of({fields.depth, fields.color_type, 0, 0, fields.interlaced});
    return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + fields.chunks + png_chunk("IDAT", data.substr(0, size)) +
           png_chunk("IEND", "");
}

std::string png_file(const Image& image) {
    std::string rows;
    for (int y = 0; y < image.height(); ++y)
        rows += '\0' + each(image.row(y), [](Color color) { return rgb_bytes(color) + bytes_of({color.alpha()}); });
    return png_file({.size = image.size(), .color_type = 6, .rows = rows});
}

std::string gif_file(const GifFields& fields) {
    std::string file = "GIF89a" + size_16(fields.size) + bytes_of({0x81, 0, 0}) + each(sample_colors, rgb_bytes);
    if (fields.clear_index >= 0) file += bytes_of({'!', 0xF9, 4, 1, 0, 0, fields.clear_index, 0});
    file += ',' + size_16({fields.frame.x, fields.frame.y}) + size_16(fields.frame.size());
    // With 7-bit pixels, and a clear code before each, every code is one byte.
    file += bytes_of({fields.interlaced ? 0x40 : 0, 7});
    for (const char index : fields.indices) file += bytes_of({2, 0x80, index});
    return file + bytes_of({1, 0x81, 0, ';'});
}

std::string pcx_file(Size size, int depth, int planes, const std::string& palette, const std::string& data) {
    std::string header = bytes_of({10, 5, 1, depth, 0, 0, 0, 0}) + size_16({size.width - 1, size.height - 1});
    header += little_endian(0, 4) + palette;
    header.resize(65);
    return header + bytes_of({planes}) + little_endian((size.width * depth + 7) / 8, 62) + data;
}

std::string tga_file(Size size, int type, int depth, const std::string& data) {
    return bytes_of({0, 0}) + little_endian(type, 10) + size_16(size) + bytes_of({depth, 0x20}) + data;
}

std::string jpeg_file(const Image& image, int quality) {
    std::string pixels = each(image.pixels(), rgb_bytes);
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), image.width(), image.height(), 24, 3 * image.width(),
                                           SDL_PIXELFORMAT_RGB24),
        SDL_FreeSurface);
    std::string file(2 * pixels.size() + 8192, '\0');
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> out(
        SDL_RWFromMem(file.data(), static_cast<int>(file.size())), SDL_RWclose);
    if (IMG_SaveJPG_RW(surface.get(), out.get(), 0, quality) != 0) throw std::runtime_error(SDL_GetError());
    return file.substr(0, static_cast<std::size_t>(SDL_RWtell(out.get())));
}

std::string exif_block(int orientation, bool is_big_endian) {
    const auto number = is_big_endian ? big_endian : little_endian;
    const auto entry = [&](int tag, int value) {
        return number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
    };
    return (is_big_endian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(2, 2) + entry(0x0100, 4) +
           entry(0x0112, orientation) + number(0, 4);
}

Image sample_image() {
    return make_image({4, 2}, [](int x, int y) { return sample_colors[y == 0 ? x : 3 - x]; });
}

std::vector<SampleFile> sample_files() {
    const Image image = sample_image();
    const Size size = image.size();
    const std::string indices = bytes_of({0, 1, 2, 3, 3, 2, 1, 0});
    const std::string palette = each(sample_colors, rgb_bytes);
    const auto without_alpha = [](Color color) { return bgr_bytes(color) + '\0'; };
    const std::string bmp_palette = each(sample_colors, without_alpha);
    const std::string bottom_up = each(image.row(1), bgr_bytes) + each(image.row(0), bgr_bytes);
    const std::string runs = bytes_of({0, 4, 3, 2, 1, 0, 0, 0, 1, 0, 1, 1, 1, 2, 1, 3, 0, 1});
    const std::string tga_packets = '\2' + each(image.row(0).first(3), bgr_bytes) + '\x81' + bgr_bytes(image.at(3, 0)) +
                                    '\2' + each(image.row(1).last(3), bgr_bytes);
    const std::string pcx_palette = '\14' + palette + std::string(768 - palette.size(), '\0');
    std::string pcx_planes;
    for (const int y : {0, 1})
        for (const int shift : {16, 8, 0})
            pcx_planes += each(image.row(y), [&](Color color) { return '\xC1' + big_endian(color.argb >> shift, 1); });
    return {
        {"24.bmp", bmp_file({.size = size, .rows = bottom_up})},
        {"32.bmp", bmp_file({.size = {4, -2}, .depth = 32, .rows = each(image.pixels(), without_alpha)})},
        {"8.bmp", bmp_file({.size = {4, -2}, .depth = 8, .table = bmp_palette, .rows = indices})},
        {"4.bmp",
         bmp_file(
             {.size = size, .depth = 4, .table = bmp_palette, .rows = bytes_of({0x32, 0x10, 0, 0, 0x01, 0x23, 0, 0})})},
        {"runs.bmp", bmp_file({.size = size, .depth = 8, .compression = 1, .table = bmp_palette, .rows = runs})},
        {"32.png", png_file(image)},
        {"2.png", png_file({size, 2, 3, false, png_chunk("PLTE", palette), bytes_of({0, 0x1B, 0, 0xE4})})},
        {"interlaced.png",
         png_file({size, 8, 3, true, png_chunk("PLTE", palette), bytes_of({0, 0, 0, 2, 0, 1, 3, 0, 3, 2, 1, 0})})},
        {"plain.gif", gif_file({.size = size, .indices = indices})},
        {"interlaced.gif", gif_file({.size = size, .interlaced = true, .indices = indices})},
        {"8.pcx", pcx_file(size, 8, 1, "", bytes_of({0, 1, 2, 0xC2, 3, 2, 1, 0}) + pcx_palette)},
        {"4.pcx", pcx_file(size, 4, 1, palette, bytes_of({0x01, 0x23, 0x32, 0x10}))},
        {"planes.pcx", pcx_file(size, 1, 2, palette, bytes_of({0x50, 0x30, 0xA0, 0xC1, 0xC0}))},
        {"24.pcx", pcx_file(size, 8, 3, "", pcx_planes)},
        {"32.tga", tga_file(size, 2, 32, each(image.pixels(), without_alpha))},
        {"runs.tga", tga_file(size, 10, 24, tga_packets)},
        {"photo.jpg", jpeg_file(image, 95)},
    };
}

}  // namespace emberfin::test
