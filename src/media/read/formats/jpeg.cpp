// SDL2_image's decoders fill the missing part of a truncated file with grey and ignore Exif, so the markers are
// followed here first.

#include "format.hpp"

namespace emberfin {
namespace {

constexpr int exif_marker = 0xE1;
constexpr int end_marker = 0xD9;

bool starts_frame(int marker) {
    return (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

struct Segment {
    int marker = 0;
    ByteSpan data = {};
};

/// Passes over coded pixels, in which 0xFF is followed only by zero or a restart marker.
Segment next_segment(ByteReader& in) {
    int marker = 0;
    while (marker < 0xC0 || (marker >= 0xD0 && marker < end_marker)) {
        marker = in.skip(as_text(in.rest()).find('\xFF')).u8();
        while (marker == 0xFF) marker = in.u8();
    }
    if (marker == end_marker) return {marker};
    return {marker, in.take(std::max(in.u16() - 2, 0))};
}

struct JpegHeader {
    Size size = {};
    ByteSpan exif = {};
};

JpegHeader read_header(ByteReader& in) {
    JpegHeader header;
    Segment segment = next_segment(in);
    for (; !starts_frame(segment.marker); segment = next_segment(in))
        if (segment.marker == exif_marker && header.exif.empty() && has_text_at(segment.data, 0, {"Exif\0\0", 6}))
            header.exif = segment.data.subspan(6);
    ByteReader frame(segment.data, ByteOrder::big);
    const int height = frame.skip(1).u16();
    header.size = checked_size(frame.u16(), height);
    return header;
}

Size measure(ByteSpan bytes) {
    ByteReader in(bytes, ByteOrder::big);
    return read_header(in).size;
}

Raster decode(ByteSpan bytes) {
    ByteReader in(bytes, ByteOrder::big);
    const JpegHeader header = read_header(in);
    while (next_segment(in).marker != end_marker) continue;
    return upright(decode_with_sdl(bytes, IMG_LoadJPG_RW), header.exif);
}

}  // namespace

const PictureFormat jpeg_format = {[](ByteSpan bytes) { return has_text_at(bytes, 0, "\xFF\xD8\xFF"); }, measure,
                                   decode};

}  // namespace emberfin
