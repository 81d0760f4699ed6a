#pragma once

#include "read/formats/format.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace emberfin::test {

/// Makes libFuzzer keep the input as a finding unless `holds`.
inline void require(bool holds) {
    if (!holds) std::abort();
}

/// A few bytes can claim millions of pixels, which would take all the time and reach no new code.
inline bool is_large_picture(ByteSpan bytes) try {
    return picture_format_of(bytes).measure(bytes).area() > Size{200, 200}.area();
} catch (const BadContent&) {
    return false;
}

}  // namespace emberfin::test
