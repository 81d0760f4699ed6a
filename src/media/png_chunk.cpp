#include "png_chunk.hpp"

#include <zlib.h>

namespace emberfin {

std::uint32_t PngChunk::checksum() const {
    const uLong of_type = crc32_z(0, reinterpret_cast<const Bytef*>(type.data()), type.size());
    // Given no data, zlib starts again.
    return static_cast<std::uint32_t>(data.empty() ? of_type : crc32_z(of_type, data.data(), data.size()));
}

std::vector<std::uint8_t> PngChunk::framed() const {
    std::vector<std::uint8_t> bytes;
    bytes.reserve(data.size() + 12);
    append_png_number(bytes, data.size());
    bytes.insert(bytes.end(), type.begin(), type.end());
    bytes.insert(bytes.end(), data.begin(), data.end());
    append_png_number(bytes, checksum());
    return bytes;
}

void append_png_number(std::vector<std::uint8_t>& bytes, std::size_t number) {
    for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(number >> shift));
}

}  // namespace emberfin
