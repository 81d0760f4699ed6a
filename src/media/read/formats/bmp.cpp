// SDL refuses or garbles 16- and 32-bit files with unusual channel masks, and rounds the usual ones wrongly, so that
// pure green stops being a key. Those depths are unpacked here; SDL reads the rest.

#include "format.hpp"

#include <array>
#include <bit>
#include <string>

namespace emberfin {
namespace {

constexpr std::uint32_t os2_header_size = 12;

enum Compression { uncompressed = 0, run_length_8 = 1, run_length_4 = 2, bit_fields = 3, alpha_bit_fields = 6 };

struct BmpHeader {
    Size size = {};
    bool top_down = false;
    std::uint32_t pixels_offset = 0;
    std::uint32_t header_size = 0;
    int depth = 0;
    std::uint32_t compression = uncompressed;

    [[nodiscard]] bool has_masks() const { return compression == bit_fields || compression == alpha_bit_fields; }
    [[nodiscard]] bool is_packed() const { return depth == 16 || depth == 32; }
    [[nodiscard]] std::uint64_t pitch() const { return (std::uint64_t{1} * size.width * depth + 31) / 32 * 4; }
};

BmpHeader read_header(ByteSpan bytes) {
    ByteReader in(bytes);
    BmpHeader header = {.pixels_offset = in.skip(10).u32(), .header_size = in.u32()};
    const std::size_t side_size = header.header_size == os2_header_size ? 2 : 4;
    const std::int64_t width = static_cast<std::int32_t>(in.number(side_size));
    const std::int64_t height = static_cast<std::int32_t>(in.number(side_size));
    header.size = checked_size(width, std::abs(height));
    header.top_down = height < 0;
    header.depth = in.skip(2).u16();
    if (header.header_size >= 20) header.compression = in.u32();
    return header;
}

/// SDL takes the bytes of any other kind, such as a JPEG inside a BMP, for plain pixels.
bool is_known_kind(const BmpHeader& header) {
    switch (header.compression) {
        case uncompressed:
            return header.depth == 24 ||
                   (header.depth <= 32 && std::has_single_bit(static_cast<unsigned>(header.depth)));
        case run_length_8: return header.depth == 8 && !header.top_down;
        case run_length_4: return header.depth == 4 && !header.top_down;
        default: return header.has_masks() && header.is_packed();
    }
}

/// The bits of a pixel that hold one channel.
class Channel {
public:
    explicit Channel(std::uint32_t mask) {
        // Bits below the top eight change nothing that we keep.
        const int top = 32 - std::countl_zero(mask);
        shift_ = mask == 0 ? 0 : std::max(std::countr_zero(mask), top - 8);
        most_ = mask >> shift_;
        for (std::uint32_t value = 1; value <= most_; ++value) levels_[value] = to_8_bits(value, most_);
    }

    int operator()(std::uint32_t pixel) const { return levels_[pixel >> shift_ & most_]; }

private:
    int shift_;
    std::uint32_t most_;
    std::array<int, 256> levels_ = {};
};

/// Red, green, blue and alpha.
std::array<std::uint32_t, 4> read_masks(ByteSpan bytes, const BmpHeader& header) {
    if (!header.has_masks())
        return header.depth == 16 ? std::array{0x7C00U, 0x03E0U, 0x001FU, 0U}
                                  : std::array{0xFF0000U, 0xFF00U, 0xFFU, 0xFF000000U};
    const bool has_alpha = header.compression == alpha_bit_fields || header.header_size >= 56;
    ByteReader in(bytes);
    return {in.skip(54).u32(), in.u32(), in.u32(), has_alpha ? in.u32() : 0};
}

Raster unpack(ByteReader rows, const BmpHeader& header, const std::array<std::uint32_t, 4>& masks) {
    const Channel red(masks[0]), green(masks[1]), blue(masks[2]), alpha(masks[3]);
    Raster raster(header.size);
    for (int y = 0; y < header.size.height; ++y) {
        ByteReader row(rows.take(header.pitch()));
        for (Color& color : raster.row(header.top_down ? y : header.size.height - 1 - y)) {
            const std::uint32_t pixel = header.depth == 16 ? row.number(2) : row.number(4);
            color = rgba(red(pixel), green(pixel), blue(pixel), alpha(pixel));
        }
    }
    ignore_unused_alpha(raster);
    return raster;
}

Raster decode(ByteSpan bytes) {
    const BmpHeader header = read_header(bytes);
    if (!is_known_kind(header))
        throw BadContent("compression " + std::to_string(header.compression) + " at " + std::to_string(header.depth) +
                         " bits a pixel is not supported; save it as PNG");
    if (header.compression == uncompressed || header.has_masks()) {
        const ByteSpan rows = ByteReader(bytes).skip(header.pixels_offset).take(header.pitch() * header.size.height);
        if (header.is_packed()) return unpack(ByteReader(rows), header, read_masks(bytes, header));
    }
    return decode_with_sdl(bytes, IMG_LoadBMP_RW);
}

bool recognises(ByteSpan bytes) {
    // Text may start with "BM" too, but has no zero where the size of the header ends.
    return has_text_at(bytes, 0, "BM") && (bytes.size() < 18 || bytes[17] == 0);
}

}  // namespace

const PictureFormat bmp_format = {recognises, [](ByteSpan bytes) { return read_header(bytes).size; }, decode};

}  // namespace emberfin
