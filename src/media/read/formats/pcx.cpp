// SDL2_image draws many black-and-white files all black, takes pixels for the palette of a truncated file, and refuses
// packed 16-colour and transparent ones. Mending that would take more code than the whole format does.

#include "format.hpp"

#include <array>
#include <bit>

namespace emberfin {
namespace {

constexpr std::size_t header_size = 128;

struct PcxHeader {
    Size size = {};
    bool run_length = false;
    int depth = 0;  ///< bits of a pixel in each plane
    int planes = 0;
    std::size_t plane_size = 0;  ///< bytes of a row in each plane
    ByteSpan palette = {};

    [[nodiscard]] bool is_true_color() const { return depth == 8 && planes >= 3; }
};

PcxHeader read_header(ByteSpan bytes) {
    ByteReader in(ByteReader(bytes).take(header_size));
    PcxHeader header = {.run_length = in.skip(2).u8() == 1, .depth = in.u8()};
    const std::array bounds = {in.u16(), in.u16(), in.u16(), in.u16()};
    header.size = checked_size(bounds[2] - bounds[0] + 1, bounds[3] - bounds[1] + 1);
    header.palette = in.skip(4).take(48);
    header.planes = in.skip(1).u8();
    header.plane_size = in.u16();
    const int bits = header.depth * header.planes;
    if ((bits < 1 || bits > 4) && (header.depth != 8 || header.planes == 2 || header.planes > 4 || bits == 0))
        throw BadContent("its header describes no kind of PCX");
    if (8 * header.plane_size < static_cast<std::size_t>(header.size.width) * header.depth)
        throw BadContent("it is damaged: its rows are shorter than its width");
    return header;
}

/// Undoes the run-length coding. A run may go on into the next row.
class RowReader {
public:
    RowReader(ByteSpan data, bool run_length) : in_(data), run_length_(run_length) {}

    void read(std::span<std::uint8_t> row) {
        for (std::uint8_t& byte : row) {
            while (repeats_ == 0) {
                value_ = in_.u8();
                const bool is_run = run_length_ && value_ >= 0xC0;
                repeats_ = is_run ? value_ - 0xC0 : 1;
                if (is_run) value_ = in_.u8();
            }
            byte = static_cast<std::uint8_t>(value_);
            --repeats_;
        }
    }

private:
    ByteReader in_;
    bool run_length_;
    int value_ = 0;
    int repeats_ = 0;
};

/// Takes a 256-colour palette off the end of `data`; a smaller one is in the header.
Palette take_palette(ByteSpan& data, const PcxHeader& header) {
    constexpr std::size_t marked_size = 1 + 768;
    ByteReader entries(header.palette);
    if (header.depth == 8 && header.planes == 1) {
        if (data.size() < marked_size || data.last(marked_size)[0] != 12)
            throw BadContent("the file is cut short: it ends without its palette");
        entries = ByteReader(data.last(marked_size - 1));
        data = data.first(data.size() - marked_size);
    }
    Palette palette;
    for (std::size_t i = 0; !entries.rest().empty(); ++i) {
        const ByteSpan entry = entries.take(3);
        palette[i] = rgb(entry[0], entry[1], entry[2]);
    }
    if (header.depth * header.planes == 1 && palette[0] == palette[1]) return {black, rgb(0xFFFFFF)};
    return palette;
}

Raster decode(ByteSpan bytes) {
    const PcxHeader header = read_header(bytes);
    ByteSpan data = bytes.subspan(header_size);
    const Palette palette = take_palette(data, header);
    RowReader rows(data, header.run_length);
    std::vector<std::uint8_t> row(header.plane_size * header.planes);
    const auto sample = [&](int x, int plane) {
        return packed_sample(&row[plane * header.plane_size], x, header.depth);
    };
    const auto color_at = [&](int x) {
        if (header.is_true_color())
            return rgba(sample(x, 0), sample(x, 1), sample(x, 2), header.planes == 4 ? sample(x, 3) : 255);
        int index = 0;
        for (int plane = 0; plane < header.planes; ++plane) index |= sample(x, plane) << plane * header.depth;
        return palette[index];
    };
    Raster raster(header.size);
    for (int y = 0; y < header.size.height; ++y) {
        rows.read(row);
        for (int x = 0; x < header.size.width; ++x) raster.row(y)[x] = color_at(x);
    }
    return raster;
}

bool recognises(ByteSpan bytes) {
    return bytes.size() >= 4 && bytes[0] == 10 && bytes[1] <= 5 && bytes[2] <= 1 && bytes[3] <= 8 &&
           std::has_single_bit(bytes[3]);
}

}  // namespace

const PictureFormat pcx_format = {recognises, [](ByteSpan bytes) { return read_header(bytes).size; }, decode};

}  // namespace emberfin
