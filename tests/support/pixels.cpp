#include "pixels.hpp"

#include <zlib.h>

#include <cstring>

#include <algorithm>
#include <cstdlib>

namespace emberfin::test {

std::uint32_t crc_of(std::span<const std::uint8_t> bytes) {
    return static_cast<std::uint32_t>(crc32(0, bytes.data(), static_cast<uInt>(bytes.size())));
}

std::uint32_t crc_of(std::span<const Color> colors) {
    std::vector<std::uint8_t> bytes;
    for (const Color color : colors)
        for (const int channel : {color.red(), color.green(), color.blue()})
            bytes.push_back(static_cast<std::uint8_t>(channel));
    return crc_of(bytes);
}

std::vector<std::uint8_t> indices_of(const Frame& frame) {
    std::vector<std::uint8_t> indices(frame.canvas.area());
    const Rect area = frame.layer ? frame.layer->area : Rect{};
    for (int y = 0; y < area.height; ++y)
        std::copy_n(frame.layer->row(y), area.width, &indices[(area.y + y) * frame.canvas.width + area.x]);
    return indices;
}

double agreement(const Image& a, const Image& b, int tolerance) {
    if (a.size() != b.size()) return 0;
    std::size_t same = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        const Color one = a.pixels()[i];
        const Color other = b.pixels()[i];
        same += std::max({std::abs(one.red() - other.red()), std::abs(one.green() - other.green()),
                          std::abs(one.blue() - other.blue()), std::abs(one.alpha() - other.alpha())}) <= tolerance;
    }
    return static_cast<double>(same) / static_cast<double>(a.pixels().size());
}

/// A header of big-endian numbers, a table of colours, then 32-bit pixels.
Image xwd_image(const std::string& file) {
    const auto field = [&](int index) {
        int value = 0;
        for (const char byte : file.substr(4 * index, 4)) value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    };
    const char* pixels = file.data() + field(0) + 12 * field(19);
    const int pitch = field(12);
    return make_image({field(4), field(5)}, [&](int x, int y) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, pixels + y * pitch + 4 * x, sizeof pixel);
        return rgb(pixel);
    });
}

Color random_color(Random& random) {
    return rgb(static_cast<std::uint32_t>(random.below(1 << 24)));
}

Palette random_palette(Random& random) {
    Palette palette;
    for (Color& color : palette) color = random_color(random);
    return palette;
}

Image random_image(Random& random, Size size, Alpha alpha) {
    const int left = random.below(size.width / 3 + 1);
    const int top = random.below(size.height / 3 + 1);
    const int right = size.width - random.below(size.width / 3 + 1);
    const int bottom = size.height - random.below(size.height / 3 + 1);
    return make_image(size, [&](int x, int y) {
        const Color color = random_color(random);
        if (alpha == Alpha::opaque) return color;
        const bool shows = x >= left && x < right && y >= top && y < bottom && random.below(5) > 0;
        const int level = !shows ? 0 : alpha == Alpha::keyed ? 255 : random.below(400);
        return rgba(color.red(), color.green(), color.blue(), level);
    });
}

RandomLayer::RandomLayer(Random& random, Rect area, int padding, bool bottom_up) {
    const int pitch = area.width + padding;
    // No padding follows the last row, so a read past its end is caught.
    bytes.resize(Size{pitch, area.height}.area() - padding);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.below(256));
    layer = {.pixels = bytes.data() + (bottom_up ? (area.height - 1) * pitch : 0),
             .pitch = bottom_up ? -pitch : pitch,
             .area = area,
             .palette = random_palette(random)};
}

}  // namespace emberfin::test
