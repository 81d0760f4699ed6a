#include "census.hpp"

namespace emberfin {

void ColorCensus::add(const Picture& picture) {
    constexpr std::size_t far_too_many = 4096;
    constexpr int sparse_step = 13;
    std::vector<std::uint32_t> room;
    for (int y = 0; y < picture.size.height; ++y) {
        // Once the palette cannot be exact, a rare colour that slips through does no harm.
        const int step = counts_.size() < far_too_many ? 1 : sparse_step;
        const auto row = picture.colors_at(0, y, picture.size.width, room);
        for (int x = 5 * y % step, end = x; x < picture.size.width; x = end) {
            while (end < picture.size.width && row[end] == row[x]) end += step;
            if (!picture.has_alpha || shows_in_gif(Color{row[x]})) counts_[rgb(row[x]).argb] += end - x;
        }
    }
}

}  // namespace emberfin
