// SDL refuses or garbles unusual channel masks, rounds 16-bit green so that it stops being a key, takes unknown
// compressions for pixels and, in some versions, garbles 4-bit runs. Too little is left to be worth mending.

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
    /// Where the file's row `y` stands in the picture.
    [[nodiscard]] int place_of(int y) const { return top_down ? y : size.height - 1 - y; }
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
    if (header.pixels_offset < std::uint64_t{14} + header.header_size)
        throw BadContent("it is damaged: its pixels start inside its header");
    return header;
}

bool is_known_kind(const BmpHeader& header) {
    switch (header.compression) {
        case uncompressed:
            return header.depth == 24 ||
                   (header.depth <= 32 && std::has_single_bit(static_cast<unsigned>(header.depth)));
        case run_length_8: return header.depth == 8;
        case run_length_4: return header.depth == 4;
        default: return header.has_masks() && (header.depth == 16 || header.depth == 32);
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

    std::uint32_t operator()(std::uint32_t pixel) const { return levels_[pixel >> shift_ & most_]; }

private:
    int shift_;
    std::uint32_t most_;
    std::array<std::uint32_t, 256> levels_ = {};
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

/// Whatever lies between the header and the pixels.
Palette read_palette_table(ByteSpan bytes, const BmpHeader& header) {
    const std::size_t entry_size = header.header_size == os2_header_size ? 3 : 4;
    ByteReader in(ByteReader(bytes).take(header.pixels_offset));
    if (in.skip(14).skip(header.header_size).rest().size() < entry_size) throw BadContent("it has no colour table");
    Palette palette;
    for (Color& color : palette)
        if (in.rest().size() >= entry_size) color = rgb(in.number(entry_size));
    return palette;
}

/// `color_at(row, x)` reads one pixel of a row's bytes.
template <class ColorAt> Raster read_rows(ByteSpan bytes, const BmpHeader& header, ColorAt color_at) {
    ByteReader rows(ByteReader(bytes).skip(header.pixels_offset).take(header.pitch() * header.size.height));
    Raster raster(header.size);
    for (int y = 0; y < header.size.height; ++y) {
        const std::uint8_t* row = rows.take(header.pitch()).data();
        for (int x = 0; Color & color : raster.row(header.place_of(y))) color = color_at(row, x++);
    }
    return raster;
}

template <std::size_t PixelSize> Raster read_true_color(ByteSpan bytes, const BmpHeader& header) {
    const auto masks = read_masks(bytes, header);
    const Channel red(masks[0]), green(masks[1]), blue(masks[2]), alpha(masks[3]);
    Raster raster = read_rows(bytes, header, [&](const std::uint8_t* row, int x) {
        const std::uint32_t pixel = ByteReader({row + x * PixelSize, PixelSize}).number(PixelSize);
        return Color{alpha(pixel) << 24 | red(pixel) << 16 | green(pixel) << 8 | blue(pixel)};
    });
    ignore_unused_alpha(raster);
    return raster;
}

/// Pixels that the runs pass over get the first colour, and runs that stick out are clipped.
Raster read_runs(ByteSpan bytes, const BmpHeader& header, const Palette& palette) {
    enum Escape { end_of_row = 0, end_of_picture = 1, move = 2 };
    const int width = header.size.width;
    ByteReader in(bytes);
    in.skip(header.pixels_offset);
    Raster raster(header.size, palette[0]);
    for (int x = 0, y = 0; y < header.size.height;) {
        const auto draw = [&](int count, ByteSpan samples) {
            const int period = static_cast<int>(samples.size()) * 8 / header.depth;
            for (int i = 0; i < count && x < width; ++i)
                raster.row(header.place_of(y))[x++] = palette[packed_sample(samples.data(), i % period, header.depth)];
        };
        if (const int repeats = in.u8(); repeats > 0) {
            draw(repeats, in.take(1));
            continue;
        }
        switch (const int code = in.u8()) {
            case end_of_picture: return raster;
            case end_of_row:
                x = 0;
                ++y;
                break;
            case move:
                x = std::min(x + in.u8(), width);
                y += in.u8();
                break;
            default: draw(code, in.take((code * header.depth + 15) / 16 * 2));
        }
    }
    return raster;
}

Raster decode(ByteSpan bytes) {
    const BmpHeader header = read_header(bytes);
    if (!is_known_kind(header))
        throw BadContent("compression " + std::to_string(header.compression) + " at " + std::to_string(header.depth) +
                         " bits a pixel is not supported; save it as PNG");
    if (header.depth == 16) return read_true_color<2>(bytes, header);
    if (header.depth == 24) return read_true_color<3>(bytes, header);
    if (header.depth == 32) return read_true_color<4>(bytes, header);
    const Palette palette = read_palette_table(bytes, header);
    if (header.compression != uncompressed) return read_runs(bytes, header, palette);
    return read_rows(bytes, header,
                     [&](const std::uint8_t* row, int x) { return palette[packed_sample(row, x, header.depth)]; });
}

bool recognises(ByteSpan bytes) {
    // Text may start with "BM" too, but has no zero where the size of the header ends.
    return has_text_at(bytes, 0, "BM") && (bytes.size() < 18 || bytes[17] == 0);
}

}  // namespace

const PictureFormat bmp_format = {recognises, [](ByteSpan bytes) { return read_header(bytes).size; }, decode};

}  // namespace emberfin
