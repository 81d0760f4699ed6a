#pragma once

#include "files.hpp"

namespace emberfin {

/// GIF's codes for 8-bit pixels, from the first clear code to the end code. `pixels` must not be empty.
///
/// giflib finds a string by the code of its prefix, so each look-up waits for the one before, and that is nearly all
/// the time that a GIF takes. Here a string is found by a hash of its pixels, so look-ups overlap.
Bytes lzw_codes(std::span<const std::uint8_t> pixels);

}  // namespace emberfin
