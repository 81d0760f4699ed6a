#pragma once

#include <cstddef>
#include <cstdint>

namespace emberfin {

/// Bytes that `blur_rows` may read and write past its last row.
inline constexpr int blur_overrun = 128;

/// The original's blur, for rows 2 up to `end_row` of two buffers whose rows are `width` apart. Each cell becomes an
/// eighth of the sum of itself, its two neighbours, the two cells diagonally below, and the three below those. Rows
/// are not separate: the neighbour of a row's last cell is the next row's first. It reads `from[-1]`, and what it
/// writes past the end follows the same rule.
void blur_rows(const std::uint8_t* from, std::uint8_t* to, std::ptrdiff_t width, int end_row);

}  // namespace emberfin
