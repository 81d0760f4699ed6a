#include "silhouette.hpp"

#include "byte_map.hpp"

#include <emberfin/error.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

namespace emberfin {
namespace {

/// Finds the median of each channel.
class ColorTally {
public:
    void add(Color color) {
        ++red_[color.red()];
        ++green_[color.green()];
        ++blue_[color.blue()];
    }

    [[nodiscard]] Color median() const { return rgb(median_of(red_), median_of(green_), median_of(blue_)); }

private:
    using Counts = std::array<int, 256>;

    static int median_of(Counts counts) {
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
        return static_cast<int>(std::ranges::lower_bound(counts, (counts.back() + 1) / 2) - counts.begin());
    }

    Counts red_ = {};
    Counts green_ = {};
    Counts blue_ = {};
};

Color grey(int level, int alpha) {
    return rgba(level, level, level, alpha);
}

Color border_color(const Image& picture) {
    ColorTally border;
    for (int x = 0; x < picture.width(); ++x)
        for (const int y : {0, picture.height() - 1}) border.add(picture.at(x, y));
    for (int y = 0; y < picture.height(); ++y)
        for (const int x : {0, picture.width() - 1}) border.add(picture.at(x, y));
    return border.median();
}

/// How far each pixel stands out from the ground.
ByteMap contrast_of(const Image& picture) {
    const bool opaque = std::ranges::all_of(picture.pixels(), [](Color color) { return color.alpha() >= 128; });
    const Color ground = border_color(picture);
    ByteMap contrast(picture.size());
    std::ranges::transform(picture.pixels(), contrast.bytes.begin(), [&](Color color) {
        return static_cast<std::uint8_t>(opaque ? color_distance(color, ground) : color.alpha());
    });
    return contrast;
}

/// How much of each pixel the figure covers. A pale part of a logo is as solid as a strong one, and has as smooth an
/// outline, because each pixel is measured against its neighbours.
ByteMap cover_of(const ByteMap& contrast) {
    const int strongest = std::ranges::max(contrast.bytes);
    if (strongest < 8)
        throw InputError("--burn: the picture is blank; give one with a figure on a plain or transparent ground");
    // The faintest contrast is the grain of paper or of JPEG.
    const int grain = strongest / 12;
    const auto [width, height] = contrast.size;
    ByteMap cover(contrast.size);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (contrast[y][x] <= grain) continue;
            int nearby = strongest / 4;
            for (const int row : {std::max(y - 1, 0), y, std::min(y + 1, height - 1)})
                for (const int column : {std::max(x - 1, 0), x, std::min(x + 1, width - 1)})
                    nearby = std::max<int>(nearby, contrast[row][column]);
            cover[y][x] = static_cast<std::uint8_t>(255 * (contrast[y][x] - grain) / (nearby - grain));
        }
    }
    return cover;
}

/// Lists the solid pixels that are joined to pixel `start`, if that is solid, and clears them from `cover`.
void take_piece(ByteMap& cover, int start, std::vector<int>& piece) {
    const auto take = [&](int pixel) {
        if (cover.bytes[pixel] < 224) return;
        cover.bytes[pixel] = 0;
        piece.push_back(pixel);
    };
    const int width = cover.size.width;
    piece.clear();
    take(start);
    for (std::size_t done = 0; done < piece.size();) {
        const int pixel = piece[done++];
        if (pixel % width > 0) take(pixel - 1);
        if (pixel % width < width - 1) take(pixel + 1);
        if (pixel >= width) take(pixel - width);
        if (pixel + width < std::ssize(cover.bytes)) take(pixel + width);
    }
}

/// Lettering on a badge would be lost in the badge's outline, so what differs from the main colour of its own piece
/// of the figure is darker. Letters that stand apart are all white, whatever their colours.
Image shaded(const Image& picture, ByteMap cover) {
    constexpr std::size_t speck = 64;
    constexpr int same_color = 60;
    const std::span<const Color> colors = picture.pixels();
    std::vector<Color> pixels(colors.size());
    std::ranges::transform(cover.bytes, pixels.begin(), [](int alpha) { return grey(255, alpha); });
    std::vector<int> piece;
    for (int start = 0; start < std::ssize(pixels); ++start) {
        take_piece(cover, start, piece);
        if (piece.size() <= speck) continue;
        ColorTally tally;
        for (const int pixel : piece) tally.add(colors[pixel]);
        const Color main = tally.median();
        for (const int pixel : piece) {
            const int darkening = (color_distance(colors[pixel], main) - same_color) * 3 / 2;
            pixels[pixel] = grey(255 - darkening, pixels[pixel].alpha());
        }
    }
    return {picture.size(), std::move(pixels)};
}

Size fitted(Size size, Size room) {
    if (size.width * room.height > size.height * room.width)
        return {room.width, std::max(size.height * room.width / size.width, 1)};
    return {std::max(size.width * room.height / size.height, 1), room.height};
}

/// Bilinear. An outline that is enlarged is made steeper by as much, so that it stays about a pixel wide.
Image resampled(const Image& image, Size size) {
    struct Pair {
        int first;
        int second;
        int part;
    };
    const auto pair_under = [](int index, int from, int to) {
        const int place = std::max(static_cast<int>(std::int64_t{2 * index + 1} * from * 128 / to) - 128, 0);
        return Pair{place / 256, std::min(place / 256 + 1, from - 1), place % 256};
    };
    const int steepness = std::max(9 * size.width / image.width(), 16);
    // Fine lines fade as they shrink, and would be too faint to burn.
    const int densest = std::max(std::ranges::max(image.pixels(), {}, &Color::alpha).alpha(), 1);
    std::vector<Pair> columns;
    columns.reserve(size.width);
    for (int x = 0; x < size.width; ++x) columns.push_back(pair_under(x, image.width(), size.width));
    return make_image(size, [&](int x, int y) {
        const Pair across = columns[x];
        const Pair down = pair_under(y, image.height(), size.height);
        const auto in_row = [&](int row) {
            return mix(image.at(across.first, row), image.at(across.second, row), across.part, 256);
        };
        const Color color = mix(in_row(down.first), in_row(down.second), down.part, 256);
        return grey(color.red(), 128 + (color.alpha() * 255 / densest - 128) * steepness / 16);
    });
}

}  // namespace

Image silhouette(const Image& picture, Size room) {
    Image figure = shaded(picture, cover_of(contrast_of(picture)));
    figure = cropped(figure, visible_bounds(figure));
    const Size size = fitted(figure.size(), room);
    while (figure.width() >= 2 * size.width || figure.height() >= 2 * size.height) figure = halved(figure);
    return resampled(figure, size);
}

}  // namespace emberfin
