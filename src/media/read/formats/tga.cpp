// SDL2_image checks none of its reads, so the pixels are counted here first.

#include "format.hpp"

namespace emberfin {
namespace {

constexpr std::size_t header_size = 18;

struct TgaHeader {
    int id_size;
    int has_palette;
    int type;
    int first_entry;
    int entries;
    int entry_depth;
    int width;
    int height;
    int depth;

    [[nodiscard]] bool is_indexed() const { return type % 8 == 1; }
    [[nodiscard]] bool is_run_length() const { return type > 8; }
};

TgaHeader read_header(ByteSpan bytes) {
    ByteReader in(bytes);
    return {in.u8(), in.u8(), in.u8(), in.u16(), in.u16(), in.u8(), in.skip(4).u16(), in.u16(), in.u8()};
}

bool recognises(ByteSpan bytes) {
    if (bytes.size() < header_size) return false;
    const auto is_color_depth = [](int bits) { return bits == 15 || bits == 16 || bits == 24 || bits == 32; };
    const TgaHeader header = read_header(bytes);
    if (header.has_palette > 1 || header.width == 0 || header.height == 0) return false;
    switch (header.is_run_length() ? header.type - 8 : header.type) {
        case 1:
            return header.has_palette == 1 && header.entries > 0 && is_color_depth(header.entry_depth) &&
                   header.depth == 8;
        case 2: return is_color_depth(header.depth);
        case 3: return header.depth == 8 || header.depth == 16;
        default: return false;
    }
}

Size measure(ByteSpan bytes) {
    const TgaHeader header = read_header(bytes);
    return checked_size(header.width, header.height);
}

void check_complete(ByteSpan bytes, const TgaHeader& header) {
    const auto bytes_of = [](std::uint64_t count, int depth) { return count * ((depth + 7) / 8); };
    const std::size_t area = measure(bytes).area();
    ByteReader in(bytes);
    in.skip(header_size + header.id_size + bytes_of(header.has_palette * header.entries, header.entry_depth));
    if (!header.is_run_length()) in.skip(bytes_of(area, header.depth));
    for (std::size_t pixels = 0; header.is_run_length() && pixels < area;) {
        const int packet = in.u8();
        const int count = packet % 128 + 1;
        in.skip(bytes_of(packet >= 128 ? 1 : count, header.depth));
        pixels += count;
    }
}

Raster decode(ByteSpan bytes) {
    const TgaHeader header = read_header(bytes);
    if (header.is_indexed() && header.first_entry != 0)
        throw BadContent("its colour table does not start at 0, which is not supported; save it as PNG");
    check_complete(bytes, header);
    Raster raster = decode_with_sdl(bytes, IMG_LoadTGA_RW);
    ignore_unused_alpha(raster);
    return raster;
}

}  // namespace

const PictureFormat tga_format = {recognises, measure, decode};

}  // namespace emberfin
