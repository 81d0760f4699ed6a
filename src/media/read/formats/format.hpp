#pragma once

#include "read/byte_reader.hpp"
#include "read/raster.hpp"

#include <SDL_image.h>

#include <cstdint>

namespace emberfin {

/// One kind of picture file. `measure` and `decode` throw BadContent, and none of the three prints anything.
struct PictureFormat {
    /// Goes by the first bytes alone.
    bool (*recognises)(ByteSpan);
    /// The stored size, from the header alone, once `checked_size` has passed it.
    Size (*measure)(ByteSpan);
    /// The whole picture, upright.
    Raster (*decode)(ByteSpan);
};

extern const PictureFormat bmp_format, gif_format, jpeg_format, pcx_format, png_format, tga_format;

/// Null if the bytes start like none of them.
const PictureFormat* find_picture_format(ByteSpan bytes);

/// The same, but throws BadContent instead.
const PictureFormat& picture_format_of(ByteSpan bytes);

/// Throws BadContent if a picture of that size is empty or over the limit.
Size checked_size(std::int64_t width, std::int64_t height);

/// SDL2_image's reading of the bytes with one of its `IMG_Load..._RW` functions.
Raster decode_with_sdl(ByteSpan bytes, SDL_Surface* (*load)(SDL_RWops*));

/// Number `x` of a row of `depth`-bit samples, the first in the highest bits. `depth` is 1, 2, 4 or 8.
inline int packed_sample(const std::uint8_t* row, int x, int depth) {
    const int bit = x * depth;
    return row[bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1);
}

/// Many programs write 32-bit BMP and TGA files with a fourth byte of zero, and mean no transparency by it.
void ignore_unused_alpha(Raster& raster);

/// Turned and mirrored as the Exif block asks, which starts at its TIFF header. An unusable block asks for nothing.
Raster upright(Raster raster, ByteSpan exif);

}  // namespace emberfin
