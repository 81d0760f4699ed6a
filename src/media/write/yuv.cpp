#include "yuv.hpp"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "write/yuv.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Plain loops, which the compiler vectorises once for each instruction set.
HWY_BEFORE_NAMESPACE();
namespace emberfin::HWY_NAMESPACE {

void weigh(const std::uint32_t* HWY_RESTRICT colors, int count, PlaneWeights weights, std::uint8_t* HWY_RESTRICT to) {
    for (int x = 0; x < count; ++x) {
        const Color color{colors[x]};
        const int sum = weights.alpha * color.alpha() + weights.red * color.red() + weights.green * color.green() +
                        weights.blue * color.blue();
        to[x] = static_cast<std::uint8_t>((sum + weights.base) >> PlaneWeights::fraction_bits);
    }
}

HWY_INLINE std::uint32_t plain_mean(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    constexpr std::uint32_t red_blue = 0xFF00FF;
    constexpr std::uint32_t green = 0x00FF00;
    return (((a & red_blue) + (b & red_blue) + (c & red_blue) + (d & red_blue) + 0x020002) >> 2 & red_blue) |
           (((a & green) + (b & green) + (c & green) + (d & green) + 0x000200) >> 2 & green);
}

/// A clear pixel's colour must not tint its neighbours.
HWY_INLINE std::uint32_t mean_by_alpha(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    const int total = static_cast<int>((a >> 24) + (b >> 24) + (c >> 24) + (d >> 24));
    std::uint32_t mean = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const auto part = [shift](std::uint32_t argb) {
            return static_cast<int>((argb >> shift & 0xFF) * (argb >> 24));
        };
        const int sum = part(a) + part(b) + part(c) + part(d) + total / 2;
        mean |= static_cast<int>(static_cast<float>(sum) / static_cast<float>(total + (total == 0))) << shift;
    }
    return mean;
}

/// The mean colour of each 2x2 block of two rows of `count` pixels.
void halve(const std::uint32_t* upper, const std::uint32_t* lower, int count, bool by_alpha,
           std::uint32_t* HWY_RESTRICT to) {
    const auto halve_by = [&](auto mean) HWY_ATTR {
        for (std::ptrdiff_t x = 0; x < count / 2; ++x)
            to[x] = mean(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
        if (count % 2 != 0)
            to[count / 2] = mean(upper[count - 1], upper[count - 1], lower[count - 1], lower[count - 1]);
    };
    if (by_alpha)
        halve_by([](auto... colors) HWY_ATTR { return mean_by_alpha(colors...); });
    else
        halve_by([](auto... colors) HWY_ATTR { return plain_mean(colors...); });
}

}  // namespace emberfin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberfin {
namespace {

HWY_EXPORT(weigh);
HWY_EXPORT(halve);

constexpr int one = 1 << PlaneWeights::fraction_bits;

/// `total` is the sum of the three shares. Green takes up the rounding, so that greys have no tint.
PlaneWeights weights_for(double red, double blue, double total, int range, int offset) {
    const auto fixed = [&](double share) { return static_cast<int>(std::lround(share * range / 255 * one)); };
    return {.red = fixed(red),
            .green = fixed(total) - fixed(red) - fixed(blue),
            .blue = fixed(blue),
            .base = offset * one + one / 2};
}

}  // namespace

YuvFrame::YuvFrame(Size size, YuvMatrix matrix, bool with_alpha)
    : size_(size),
      half_{(size.width + 1) / 2, (size.height + 1) / 2},
      with_alpha_(with_alpha),
      luma_(weights_for(matrix.red, matrix.blue, 1, 219, 16)),
      u_(weights_for(-matrix.red / (1 - matrix.blue), 1, 0, 112, 128)),
      v_(weights_for(1, -matrix.blue / (1 - matrix.red), 0, 112, 128)),
      planes_((with_alpha ? 2 : 1) * size.area() + 2 * half_.area()),
      means_(half_.width) {}

std::span<const std::uint8_t> YuvFrame::convert(const Picture& picture) {
    for (const Rect area : picture.changed) {
        if (area.empty()) continue;
        const int right = std::min((area.right() + 1) & ~1, picture.size.width);
        for (int y = area.y & ~1; y < area.bottom(); y += 2) convert_two_rows(picture, y, area.x & ~1, right);
    }
    return planes_;
}

void YuvFrame::convert_two_rows(const Picture& picture, int y, int left, int right) {
    const int count = right - left;
    std::array<const std::uint32_t*, 2> rows{};
    for (int i = 0; i < 2; ++i) {
        rows[i] = picture.colors_at(left, std::min(y + i, picture.size.height - 1), count, rooms_[i]).data();
        if (y + i == size_.height) break;
        std::uint8_t* to = &planes_[Size{size_.width, y + i}.area() + left];
        HWY_DYNAMIC_DISPATCH(weigh)(rows[i], count, luma_, to);
        if (with_alpha_)
            HWY_DYNAMIC_DISPATCH(weigh)(rows[i], count, {.alpha = one}, to + size_.area() + 2 * half_.area());
        if (right == picture.size.width && right < size_.width) to[count] = to[count - 1];
    }
    HWY_DYNAMIC_DISPATCH(halve)(rows[0], rows[1], count, with_alpha_, means_.data());
    std::uint8_t* to = &planes_[size_.area() + Size{half_.width, y / 2}.area() + left / 2];
    HWY_DYNAMIC_DISPATCH(weigh)(means_.data(), (count + 1) / 2, u_, to);
    HWY_DYNAMIC_DISPATCH(weigh)(means_.data(), (count + 1) / 2, v_, to + half_.area());
}

}  // namespace emberfin
#endif
