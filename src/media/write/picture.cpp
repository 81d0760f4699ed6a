#include "picture.hpp"

#include <algorithm>

namespace emberfin {

std::span<const std::uint32_t> Picture::colors_at(int x, int y, int count, std::vector<std::uint32_t>& room) const {
    if (!palette) return std::span(colors).subspan(offset(x, y), count);
    const auto row = std::span(indices).subspan(offset(x, y), count);
    room.resize(count);
    std::transform(row.begin(), row.end(), room.begin(), [&table = *palette](int index) { return table[index].argb; });
    return room;
}

}  // namespace emberfin
