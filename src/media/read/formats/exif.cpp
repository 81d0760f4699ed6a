#include "format.hpp"

namespace emberfin {
namespace {

constexpr int as_stored = 1;

/// From 1 to 8.
int orientation_in(ByteSpan exif) try {
    constexpr int orientation_tag = 0x0112;
    const ByteOrder order = has_text_at(exif, 0, "MM") ? ByteOrder::big : ByteOrder::little;
    ByteReader directory(exif, order);
    directory.skip(ByteReader(exif, order).skip(4).u32());
    for (int entries = directory.u16(); entries > 0; --entries) {
        ByteReader entry(directory.take(12), order);
        if (entry.u16() != orientation_tag) continue;
        const int orientation = entry.skip(6).u16();
        return orientation >= 1 && orientation <= 8 ? orientation : as_stored;
    }
    return as_stored;
} catch (const BadContent&) {
    // Editors often mangle the block, and every viewer then shows the pixels as they are.
    return as_stored;
}

}  // namespace

Raster upright(Raster raster, ByteSpan exif) {
    const int orientation = orientation_in(exif);
    if (orientation == as_stored) return raster;
    const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const bool transposed = orientation >= 5;
    const auto [width, height] = raster.size;
    Raster turned(transposed ? Size{height, width} : raster.size);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            turned.pixels[transposed ? turned.index(y, x) : turned.index(x, y)] =
                raster.at(from_right ? width - 1 - x : x, from_bottom ? height - 1 - y : y);
    return turned;
}

}  // namespace emberfin
