#pragma once

#include <emberfin/frame.hpp>
#include <emberfin/random.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace emberfin::test {

/// As zlib computes it.
std::uint32_t crc_of(std::span<const std::uint8_t> bytes);
/// Of the red, green and blue bytes.
std::uint32_t crc_of(std::span<const Color> colors);

/// The whole canvas's indices, with 0 outside the layer.
std::vector<std::uint8_t> indices_of(const Frame& frame);

/// The share of pixels in which no channel differs by more than `tolerance`. 0 if the sizes differ.
double agreement(const Image& a, const Image& b, int tolerance = 0);

/// From the contents of the file in which Xvfb keeps a screen of depth 24.
Image xwd_image(const std::string& file);

Color random_color(Random& random);
Palette random_palette(Random& random);

enum class Alpha { opaque, keyed, partial };

/// Random pixels. Unless it is opaque it has a clear margin of random width, as sprites do.
Image random_image(Random& random, Size size, Alpha alpha);

/// Random indices with `padding` spare bytes in each row, and a layer that shows them.
class RandomLayer {
public:
    RandomLayer(Random& random, Rect area, int padding = 0, bool bottom_up = false);
    RandomLayer(const RandomLayer&) = delete;
    RandomLayer& operator=(const RandomLayer&) = delete;
    ~RandomLayer() = default;

    std::vector<std::uint8_t> bytes;
    IndexedLayer layer;
};

}  // namespace emberfin::test
