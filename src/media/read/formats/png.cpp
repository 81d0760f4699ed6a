// Behind SDL2_image, libpng prints its complaints to stderr, stb checks no checksum, and a clear grey or 16-bit colour
// is misread. So the file is checked here, and the decoder gets a copy with nothing but the pixels.

#include "format.hpp"

#include "png_chunk.hpp"
#include "text.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <bit>
#include <memory>
#include <string>

namespace emberfin {
namespace {

enum ColorType { grey = 0, true_color = 2, indexed = 3, grey_alpha = 4, true_color_alpha = 6 };

PngChunk next_chunk(ByteReader& in) {
    const std::uint32_t size = in.u32();
    const PngChunk chunk = {as_text(in.take(4)), in.take(size)};
    const std::uint32_t stated = in.u32();
    const bool affects_pixels = chunk.type == "tRNS" || (chunk.type[0] & 0x20) == 0;
    if (affects_pixels && stated != chunk.checksum())
        throw BadContent("it is damaged: its " + in_quotes(chunk.type) + " chunk fails its checksum");
    return chunk;
}

void append_chunk(std::string& file, PngChunk chunk) {
    file += as_text(chunk.framed());
}

struct PngHeader {
    PngChunk chunk;
    Size size = {};
    int depth = 0;
    int color_type = grey;
    bool interlaced = false;

    /// Zero if the format has no such kind of pixel.
    [[nodiscard]] int bits_per_pixel() const {
        if (depth > 16 || !std::has_single_bit(static_cast<unsigned>(depth))) return 0;
        switch (color_type) {
            case grey: return depth;
            case indexed: return depth <= 8 ? depth : 0;
            case grey_alpha: return depth >= 8 ? 2 * depth : 0;
            case true_color: return depth >= 8 ? 3 * depth : 0;
            case true_color_alpha: return depth >= 8 ? 4 * depth : 0;
            default: return 0;
        }
    }
};

PngHeader read_header(ByteReader& in) {
    if (as_text(in.take(png_signature.size())) != png_signature)
        throw BadContent("it is damaged: its line ends were converted as if it were text");
    PngHeader header = {next_chunk(in)};
    if (header.chunk.type != "IHDR" || header.chunk.data.size() != 13)
        throw BadContent("it starts with " + in_quotes(header.chunk.type) + " instead of a header");
    ByteReader fields(header.chunk.data, ByteOrder::big);
    const std::uint32_t width = fields.u32();
    header.size = checked_size(width, fields.u32());
    header.depth = fields.u8();
    header.color_type = fields.u8();
    const std::uint32_t methods = fields.number(3);
    header.interlaced = methods == 1;
    if (methods > 1 || header.bits_per_pixel() == 0) throw BadContent("its header describes no kind of PNG");
    return header;
}

/// The sizes of the pictures that the data holds: one, or those of Adam7's passes that are not empty.
std::vector<Size> passes_of(const PngHeader& header) {
    if (!header.interlaced) return {header.size};
    constexpr std::array<Rect, 7> starts_and_steps = {
        {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}};
    std::vector<Size> passes;
    for (const auto [x, y, across, down] : starts_and_steps)
        if (x < header.size.width && y < header.size.height)
            passes.push_back(
                {(header.size.width - x + across - 1) / across, (header.size.height - y + down - 1) / down});
    return passes;
}

/// Checks that `data` inflates to exactly the rows of the picture. Returns it without any padding after them.
ByteSpan checked_rows(ByteSpan data, const PngHeader& header) {
    constexpr int last_filter = 4;
    z_stream stream = {};
    stream.next_in = data.data();
    stream.avail_in = static_cast<uInt>(data.size());
    if (inflateInit2(&stream, 0) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> end_stream(&stream, inflateEnd);
    std::vector<std::uint8_t> row;
    const auto inflate_row = [&](std::size_t size) {
        row.resize(size);
        stream.next_out = row.data();
        stream.avail_out = static_cast<uInt>(size);
        return inflate(&stream, Z_NO_FLUSH);
    };
    for (const Size pass : passes_of(header))
        for (int y = 0; y < pass.height; ++y) {
            const int status = inflate_row(1 + (pass.width * header.bits_per_pixel() + 7) / 8);
            if (status < Z_OK || stream.avail_out != 0 || row[0] > last_filter)
                throw BadContent("it is damaged: some of its rows are missing or unreadable");
        }
    if (inflate_row(1) != Z_STREAM_END || stream.avail_out == 0)
        throw BadContent("it is damaged: its data does not end with its last row");
    return data.first(stream.total_in);
}

struct PngContents {
    ByteSpan palette = {};
    ByteSpan transparency = {};
    ByteSpan exif = {};
    std::vector<std::uint8_t> data = {};
};

PngContents read_contents(ByteReader& in) {
    PngContents contents;
    for (PngChunk chunk = next_chunk(in); chunk.type != "IEND"; chunk = next_chunk(in)) {
        if (chunk.type == "PLTE") contents.palette = chunk.data;
        if (chunk.type == "tRNS") contents.transparency = chunk.data;
        if (chunk.type == "eXIf") contents.exif = chunk.data;
        if (chunk.type == "IDAT") contents.data.insert(contents.data.end(), chunk.data.begin(), chunk.data.end());
    }
    return contents;
}

std::string plain_copy(const PngHeader& header, const PngContents& contents) {
    std::string file(png_signature);
    append_chunk(file, header.chunk);
    if (header.color_type == indexed) {
        if (contents.palette.size() < 3) throw BadContent("it has no colour table");
        // stb reads stale memory for an index past the table's end, so the table gets its full length.
        const std::size_t entries = std::size_t{1} << header.depth;
        std::vector<std::uint8_t> palette(contents.palette.begin(), contents.palette.end());
        palette.resize(3 * entries);
        append_chunk(file, {"PLTE", palette});
        const ByteSpan alphas = contents.transparency.first(std::min(entries, contents.transparency.size()));
        if (!alphas.empty()) append_chunk(file, {"tRNS", alphas});
    }
    // libpng warns of a chunk that is much larger than the picture needs.
    for (ByteReader rows(checked_rows(contents.data, header)); !rows.rest().empty();)
        append_chunk(file, {"IDAT", rows.take(std::min<std::size_t>(rows.rest().size(), 1 << 20))});
    append_chunk(file, {"IEND", {}});
    return file;
}

/// Applies the tRNS chunk of a picture without a palette, which names one colour.
void clear_named_color(Raster& raster, const PngHeader& header, ByteSpan transparency) {
    const bool is_grey = header.color_type == grey && transparency.size() == 2;
    if (!is_grey && (header.color_type != true_color || transparency.size() != 6)) return;
    ByteReader in(transparency, ByteOrder::big);
    const auto sample = [&] {
        const int most = (1 << header.depth) - 1;
        return header.depth == 16 ? in.u16() >> 8 : to_8_bits(in.u16() & most, most);
    };
    const int red = sample();
    const int green = is_grey ? red : sample();
    const int blue = is_grey ? red : sample();
    std::replace(raster.pixels.begin(), raster.pixels.end(), rgb(red, green, blue), clear);
}

Size measure(ByteSpan bytes) {
    ByteReader in(bytes, ByteOrder::big);
    return read_header(in).size;
}

Raster decode(ByteSpan bytes) {
    ByteReader in(bytes, ByteOrder::big);
    const PngHeader header = read_header(in);
    const PngContents contents = read_contents(in);
    Raster raster = decode_with_sdl(as_byte_span(plain_copy(header, contents)), IMG_LoadPNG_RW);
    clear_named_color(raster, header, contents.transparency);
    return upright(std::move(raster), contents.exif);
}

}  // namespace

const PictureFormat png_format = {[](ByteSpan bytes) { return has_text_at(bytes, 0, png_signature.substr(0, 4)); },
                                  measure, decode};

}  // namespace emberfin
