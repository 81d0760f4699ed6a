#include "census.hpp"

#include <cstdlib>

namespace emberfin {
namespace {

constexpr std::size_t far_too_many = 4096;
constexpr int sparse_step = 13;

int attention(Color now, Color before) {
    const int change = std::abs(now.red() - before.red()) + std::abs(now.green() - before.green()) +
                       std::abs(now.blue() - before.blue());
    return change > 100 ? 4 : 1;
}

}  // namespace

void ColorCensus::add(const Picture& picture) {
    const int width = picture.size.width;
    const Picture& before = before_.size == picture.size ? before_ : picture;
    std::array<std::vector<std::uint32_t>, 2> rooms;
    for (int y = 0; y < picture.size.height; ++y) {
        // Once the palette cannot be exact, a rare colour that slips through does no harm.
        const int step = counts_.size() < far_too_many ? 1 : sparse_step;
        const auto row = picture.colors_at(0, y, width, rooms[0]);
        const auto row_before = before.colors_at(0, y, width, rooms[1]);
        for (int x = 5 * y % step; x < width;) {
            const Color color{row[x]};
            int count = 0;
            for (; x < width && row[x] == color.argb; x += step) count += step * attention(color, Color{row_before[x]});
            if (!picture.has_alpha || shows_in_gif(color)) counts_[rgb(color.argb).argb] += count;
        }
    }
    before_ = picture;
}

}  // namespace emberfin
