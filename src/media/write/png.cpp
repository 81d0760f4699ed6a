#include "png.hpp"

#include "png_chunk.hpp"
#include "still.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <new>

namespace emberfin {
namespace {

constexpr std::size_t band_bytes = 512 << 10;

void append_color(Bytes& bytes, Color color) {
    for (const int channel : {color.red(), color.green(), color.blue()})
        bytes.push_back(static_cast<std::uint8_t>(channel));
}

int bytes_per_pixel(const Picture& picture) {
    return picture.palette ? 1 : picture.has_alpha ? 4 : 3;
}

/// May spill one byte past the row.
void pack_row(const Picture& picture, int y, std::uint8_t* to) {
    const std::size_t start = picture.offset(0, y);
    if (picture.palette) {
        std::copy_n(&picture.indices[start], picture.size.width, to);
        return;
    }
    const int step = bytes_per_pixel(picture);
    for (const std::uint32_t argb : std::span(picture.colors).subspan(start, picture.size.width)) {
        const std::uint32_t red_first = (argb & 0xFF00FF00) | std::rotl(argb & 0x00FF00FF, 16);
        for (int i = 0; i < 4; ++i) to[i] = static_cast<std::uint8_t>(red_first >> 8 * i);
        to += step;
    }
}

/// Whichever neighbour is nearest to left + above - corner. In 16 bits, so that eight or more go at a time.
std::uint8_t paeth(std::uint8_t left, std::uint8_t above, std::uint8_t corner) {
    const auto size = [](int value) {
        return std::max(static_cast<std::int16_t>(value), static_cast<std::int16_t>(-value));
    };
    const std::int16_t from_left = size(above - corner);
    const std::int16_t from_above = size(left - corner);
    const std::int16_t from_corner = size(left + above - 2 * corner);
    const std::uint8_t other = from_above <= from_corner ? above : corner;
    return from_left <= std::min(from_above, from_corner) ? left : other;
}

/// Writes the filter's number, then each byte less its prediction. Rows have `step` bytes of zeros before them.
/// The first of a band has zeros above it too, which make Paeth the Sub filter, and Up none.
void filter_row(const std::uint8_t* row, const std::uint8_t* above, int step, bool first, Packing packing,
                Bytes& result) {
    enum RowFilter : std::uint8_t { none = 0, sub = 1, up = 2, nearest = 4 };
    const int length = static_cast<int>(result.size()) - 1;
    std::uint8_t* to = &result[1];
    if (packing == Packing::colors) {
        result[0] = none;
        std::copy_n(row, length, to);
    } else if (packing == Packing::repeats) {
        result[0] = first ? none : up;
        std::transform(row, row + length, above, to, std::minus<>());
    } else {
        result[0] = first ? sub : nearest;
        for (int x = 0; x < length; ++x)
            to[x] = static_cast<std::uint8_t>(row[x] - paeth(row[x - step], above[x], above[x - step]));
    }
}

/// Makes raw deflate blocks.
class Deflater {
public:
    explicit Deflater(Packing packing) {
        const int level = packing == Packing::colors ? 2 : 4;
        const int strategy = packing == Packing::runs ? Z_RLE : Z_DEFAULT_STRATEGY;
        if (deflateInit2(&stream_, level, Z_DEFLATED, -MAX_WBITS, 8, strategy) != Z_OK) throw std::bad_alloc();
    }
    Deflater(const Deflater&) = delete;
    Deflater& operator=(const Deflater&) = delete;
    ~Deflater() { deflateEnd(&stream_); }

    void add(std::span<const std::uint8_t> plain, int flush, Bytes& packed) {
        stream_.next_in = plain.data();
        stream_.avail_in = static_cast<uInt>(plain.size());
        do {
            stream_.next_out = room_.data();
            stream_.avail_out = static_cast<uInt>(room_.size());
            deflate(&stream_, flush);
            packed.insert(packed.end(), room_.data(), stream_.next_out);
        } while (stream_.avail_out == 0);
    }

private:
    z_stream stream_{};
    std::array<std::uint8_t, 16 << 10> room_{};
};

/// Some rows, compressed on their own. They end on a byte, so that the next band can follow.
struct Band {
    Bytes chunk = {};
    /// Of the rows before compression.
    uLong checksum = 1;
    z_off_t length = 0;
    bool last = false;
};

Band packed_band(const Picture& picture, int first, int count, Packing packing, bool last) {
    const int step = bytes_per_pixel(picture);
    const int length = picture.size.width * step;
    Bytes row(step + length + 1);
    Bytes above = row;
    Bytes filtered(1 + length);
    Bytes packed;
    Band band = {.length = count * (1 + length), .last = last};
    Deflater deflater(packing);
    for (int y = 0; y < count; ++y) {
        pack_row(picture, first + y, &row[step]);
        filter_row(&row[step], &above[step], step, y == 0, packing, filtered);
        band.checksum = adler32_z(band.checksum, filtered.data(), filtered.size());
        deflater.add(filtered, Z_NO_FLUSH, packed);
        row.swap(above);
    }
    deflater.add({}, last ? Z_FINISH : Z_SYNC_FLUSH, packed);
    band.chunk = PngChunk{"IDAT", packed}.framed();
    return band;
}

void write_header(ByteStream& stream, const Picture& format, int height) {
    stream.write(png_signature);
    Bytes header;
    append_png_number(header, format.size.width);
    append_png_number(header, height);
    const std::uint8_t color_type = format.palette ? 3 : format.has_alpha ? 6 : 2;
    header.insert(header.end(), {8, color_type, 0, 0, 0});
    stream.write(PngChunk{"IHDR", header}.framed());
    if (format.palette) {
        Bytes colors;
        Bytes alphas;
        for (const Color color : *format.palette) {
            append_color(colors, color);
            alphas.push_back(static_cast<std::uint8_t>(color.alpha()));
        }
        stream.write(PngChunk{"PLTE", colors}.framed());
        if (format.has_alpha) stream.write(PngChunk{"tRNS", alphas}.framed());
    }
    const Bytes zlib_header = {0x78, 0x5E};
    stream.write(PngChunk{"IDAT", zlib_header}.framed());
}

}  // namespace

struct PngWriter::File {
    ByteStream stream;
    /// Of all bands so far, before compression.
    uLong checksum = 1;

    void write(const Band& band) {
        stream.write(band.chunk);
        checksum = adler32_combine(checksum, band.checksum, band.length);
        if (!band.last) return;
        Bytes trailer;
        append_png_number(trailer, checksum);
        stream.write(PngChunk{"IDAT", trailer}.framed());
        stream.write(PngChunk{"IEND", {}}.framed());
        stream.close();
    }
};

PngWriter::PngWriter(ByteStream stream, const Picture& format, int height, Jobs& jobs, Packing packing)
    : file_(std::make_shared<File>(File{std::move(stream)})), jobs_(jobs), packing_(packing), rows_left_(height) {
    write_header(file_->stream, format, height);
}

void PngWriter::add(Picture rows) {
    const auto picture = std::make_shared<const Picture>(std::move(rows));
    const int band_rows = static_cast<int>(band_bytes / (picture->size.width * bytes_per_pixel(*picture)));
    for (int first = 0; first < picture->size.height; first += band_rows) {
        const int count = std::min(band_rows, picture->size.height - first);
        rows_left_ -= count;
        const bool last = rows_left_ == 0;
        jobs_.add(4 * Size{picture->size.width, count}.area(),
                  [=, file = file_, packing = packing_]() -> Jobs::Delivery {
                      return [file, band = packed_band(*picture, first, count, packing, last)] { file->write(band); };
                  });
    }
}

void save_png(const Image& image, const std::filesystem::path& file) {
    Picture picture{.size = image.size()};
    picture.colors.reserve(image.size().area());
    for (const Color color : image.pixels()) {
        picture.colors.push_back(color.argb);
        picture.has_alpha = picture.has_alpha || color.alpha() != 255;
    }
    const Draft draft(file);
    Jobs jobs;
    PngWriter writer(draft.open(), picture, image.height(), jobs);
    writer.add(std::move(picture));
    jobs.finish();
    draft.publish();
}

}  // namespace emberfin
