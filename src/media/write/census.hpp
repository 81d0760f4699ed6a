#pragma once

#include "picture.hpp"
#include "quantizer.hpp"

namespace emberfin {

/// A GIF's pixel is there or not. Much of a fire is thin, so the line is drawn low; dithering looks like a fly screen.
constexpr bool shows_in_gif(Color color) {
    return color.alpha() >= 64;
}

/// How often each colour that a GIF would show occurs in some pictures of one size.
/// The eye follows what moves, so that counts for more.
class ColorCensus {
public:
    void add(const Picture& picture);
    [[nodiscard]] const ColorCounts& counts() const { return counts_; }

private:
    ColorCounts counts_;
    Picture before_;
};

}  // namespace emberfin
