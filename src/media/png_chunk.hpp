#pragma once

// The framing of a PNG file, which the reader and the writer share.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace emberfin {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

struct PngChunk {
    std::string_view type;
    std::span<const std::uint8_t> data;

    [[nodiscard]] std::uint32_t checksum() const;
    /// With its length before it and its checksum after.
    [[nodiscard]] std::vector<std::uint8_t> framed() const;
};

/// In four bytes, the highest first.
void append_png_number(std::vector<std::uint8_t>& bytes, std::size_t number);

}  // namespace emberfin
