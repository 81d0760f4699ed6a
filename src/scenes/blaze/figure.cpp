#include "figure.hpp"

#include "silhouette.hpp"

namespace emberfin {
namespace {

/// Each pixel becomes the mean of its row within `radius`, and rows become columns.
ByteMap blurred_and_turned(const ByteMap& map, int radius) {
    const auto [width, height] = map.size;
    ByteMap turned({height, width});
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* row = map[y];
        int sum = 0;
        for (int x = -radius; x < width; ++x) {
            if (x + radius < width) sum += row[x + radius];
            if (x > radius) sum -= row[x - radius - 1];
            if (x >= 0) turned[x][y] = static_cast<std::uint8_t>(sum / (2 * radius + 1));
        }
    }
    return turned;
}

ByteMap blurred(const ByteMap& map, int radius) {
    return blurred_and_turned(blurred_and_turned(map, radius), radius);
}

}  // namespace

BurningFigure::BurningFigure(const Image& picture, const FireGrid& grid) {
    const Size canvas = grid.canvas();
    const Image figure = silhouette(picture, {std::max(canvas.width * 4 / 5, 1), std::max(canvas.height / 2, 1)});
    const int cell = std::max(canvas.height / grid.visible().height, 1);
    const int halo = std::max(10 * canvas.height / grid.visible().height, 1);

    const int left = (canvas.width - figure.width()) / 2;
    const int top = (canvas.height - figure.height()) / 2;
    const int border_x = std::min(cell + halo, left);
    const int border_y = std::min(cell + halo, top);
    area_ = {left - border_x, top - border_y, figure.width() + 2 * border_x, figure.height() + 2 * border_y};

    ByteMap cover(area_.size());
    glow_ = cover;
    for (int y = 0; y < figure.height(); ++y) {
        // Hotter towards its foot, as the flames are.
        const int index = 145 + 25 * y / figure.height();
        for (int x = 0; x < figure.width(); ++x) {
            const Color color = figure.at(x, y);
            cover[y + border_y][x + border_x] = static_cast<std::uint8_t>(color.alpha());
            glow_[y + border_y][x + border_x] =
                static_cast<std::uint8_t>(index * color.alpha() * color.red() / (255 * 255));
        }
    }
    soft_cover_ = blurred(cover, cell);
    flames_ = blurred(soft_cover_, halo);
    // Flames are dimmed widely, to keep the gaps in letters darker than their strokes, and more so at the outline.
    for (std::size_t i = 0; i < cover.bytes.size(); ++i) {
        constexpr int inside = 75;
        constexpr int nearness_that_halves = 70;
        const int nearness = flames_.bytes[i] + 2 * soft_cover_.bytes[i];
        const int outside = 255 * nearness_that_halves / (nearness_that_halves + nearness);
        flames_.bytes[i] = static_cast<std::uint8_t>(outside + (inside - outside) * cover.bytes[i] / 255);
    }
}

int BurningFigure::cover_near(int x, int y) const {
    const int column = ((x + 128) >> 8) - area_.x;
    const int row = ((y + 128) >> 8) - area_.y;
    if (column < 0 || row < 0 || column >= area_.width || row >= area_.height) return 0;
    return soft_cover_[row][column];
}

void BurningFigure::draw(ByteMap& pixels) const {
    const int width = area_.width;
    for (int y = 0; y < area_.height; ++y) {
        const std::uint8_t* flames = flames_[y];
        const std::uint8_t* glow = glow_[y];
        std::uint8_t* out = pixels[area_.y + y] + area_.x;
        // Every value fits 16 bits, and says so, which lets the compiler use its widest vectors.
        for (int x = 0; x < width; ++x) {
            const auto shown = static_cast<std::uint8_t>(static_cast<std::uint16_t>(out[x] * (flames[x] + 1)) >> 8);
            out[x] = static_cast<std::uint8_t>(glow[x] + std::min(shown, static_cast<std::uint8_t>(255 - glow[x])));
        }
    }
}

}  // namespace emberfin
