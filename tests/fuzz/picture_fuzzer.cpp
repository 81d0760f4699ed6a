#include "fuzz.hpp"

#include <emberfin/pictures.hpp>

#include <zlib.h>

using namespace emberfin;
using namespace emberfin::test;

namespace {

/// Otherwise nearly every change to a PNG would end at its checksum.
void mend_png_checksums(std::vector<std::uint8_t>& bytes) try {
    if (!png_format.recognises(bytes)) return;
    ByteReader in(bytes, ByteOrder::big);
    for (in.skip(8);;) {
        const ByteSpan checked = in.take(std::uint64_t{in.u32()} + 4);
        const uLong checksum = crc32_z(0, checked.data(), checked.size());
        const std::ptrdiff_t at = in.take(4).data() - bytes.data();
        for (int i = 0; i < 4; ++i) bytes[at + i] = static_cast<std::uint8_t>(checksum >> (24 - 8 * i));
    }
} catch (const BadContent&) {
    return;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    std::vector<std::uint8_t> bytes(data, data + size);
    mend_png_checksums(bytes);
    if (is_large_picture(bytes)) return 0;
    const Image image = decode_picture(bytes, "input");
    // The limit on size is worth nothing unless the decoder agrees with the header.
    require(image.size().area() == picture_format_of(bytes).measure(bytes).area());
    return 0;
} catch (const InputError& error) {
    require(std::string_view(error.what()).find('\n') == std::string_view::npos);
    return 0;
}
