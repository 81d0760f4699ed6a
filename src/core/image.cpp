#include <emberfin/image.hpp>

#include "text.hpp"

#include <algorithm>
#include <stdexcept>

namespace emberfin {

Image::Image(Size size, std::vector<Color> pixels)
    : size_(size), pixels_(std::make_shared<const std::vector<Color>>(std::move(pixels))) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > max_side)
        throw std::invalid_argument("an image cannot be " + to_text(size) + ": each side must be from 1 to " +
                                    std::to_string(max_side));
    if (pixels_->size() != size.area())
        throw std::invalid_argument("an image of " + to_text(size) + " needs " + std::to_string(size.area()) +
                                    " pixels, not " + std::to_string(pixels_->size()));
}

Image stretched(const Image& image, Size size) {
    if (image.size() == size) return image;
    const auto under_centre = [](int index, int from, int to) { return (2 * index + 1) * from / (2 * to); };
    return make_image(size, [&](int x, int y) {
        return image.at(under_centre(x, image.width(), size.width), under_centre(y, image.height(), size.height));
    });
}

Image halved(const Image& image) {
    return make_image({(image.width() + 1) / 2, (image.height() + 1) / 2}, [&](int x, int y) {
        const int right = std::min(2 * x + 1, image.width() - 1);
        const int below = std::min(2 * y + 1, image.height() - 1);
        int red = 0;
        int green = 0;
        int blue = 0;
        int alpha = 0;
        for (const Color color :
             {image.at(2 * x, 2 * y), image.at(right, 2 * y), image.at(2 * x, below), image.at(right, below)}) {
            red += color.red() * color.alpha();
            green += color.green() * color.alpha();
            blue += color.blue() * color.alpha();
            alpha += color.alpha();
        }
        if (alpha == 0) return clear;
        const auto mean = [alpha](int sum) { return (sum + alpha / 2) / alpha; };
        return rgba(mean(red), mean(green), mean(blue), (alpha + 2) / 4);
    });
}

Rect visible_bounds(const Image& image) {
    const auto shows = [](Color color) { return color.alpha() != 0; };
    Rect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const auto row = image.row(y);
        const auto first = std::find_if(row.begin(), row.end(), shows);
        const auto end = std::find_if(row.rbegin(), std::make_reverse_iterator(first), shows).base();
        if (first != end)
            bounds = enclose(bounds, {static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1});
    }
    return bounds;
}

Image cropped(const Image& image, Rect area) {
    if (area.empty() || enclose(area, whole(image.size())) != whole(image.size()))
        throw std::invalid_argument("the area to crop is empty or not inside the " + to_text(image.size()) + " image");
    if (area.size() == image.size()) return image;
    return make_image(area.size(), [&](int x, int y) { return image.at(area.x + x, area.y + y); });
}

}  // namespace emberfin
