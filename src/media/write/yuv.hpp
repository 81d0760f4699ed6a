#pragma once

#include "files.hpp"
#include "picture.hpp"

#include <array>

namespace emberfin {

/// The shares of red and blue in brightness.
struct YuvMatrix {
    double red = 0;
    double blue = 0;
};

inline constexpr YuvMatrix bt601 = {0.299, 0.114};
inline constexpr YuvMatrix bt709 = {0.2126, 0.0722};

/// One plane's value as a weighted sum of a pixel's channels, in fixed point.
struct PlaneWeights {
    static constexpr int fraction_bits = 15;

    int alpha = 0;
    int red = 0;
    int green = 0;
    int blue = 0;
    int base = 0;
};

/// A video frame: planes of Y, U, V and perhaps alpha, in studio range, with U and V at half the size, rounded up.
class YuvFrame {
public:
    /// `size` may be larger than the pictures by one pixel each way, which repeats their last column or row.
    YuvFrame(Size size, YuvMatrix matrix, bool with_alpha);

    /// Converts what changed since the last picture, and returns all planes.
    std::span<const std::uint8_t> convert(const Picture& picture);

private:
    void convert_two_rows(const Picture& picture, int y, int left, int right);

    Size size_;
    Size half_;
    bool with_alpha_;
    PlaneWeights luma_;
    PlaneWeights u_;
    PlaneWeights v_;
    Bytes planes_;
    std::array<std::vector<std::uint32_t>, 2> rooms_;
    std::vector<std::uint32_t> means_;
};

}  // namespace emberfin
