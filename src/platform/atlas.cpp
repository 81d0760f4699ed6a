#include "atlas.hpp"

#include <algorithm>
#include <vector>

namespace emberfin {
namespace {

constexpr int preferred_page_side = 2048;

/// A GPU blends the colours of neighbouring texels even where they are clear, so a clear texel takes the colour of
/// those around it that show, and not its own, which is the key or black.
Color texel_at(const Image& image, int x, int y) {
    if (image.at(x, y).alpha() != 0) return image.at(x, y);
    Color mean = clear;
    int weight = 0;
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height() - 1); ++row) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width() - 1); ++column) {
            const Color neighbour = image.at(column, row);
            if (neighbour.alpha() == 0) continue;
            weight += neighbour.alpha();
            mean = mix(mean, neighbour, neighbour.alpha(), weight);
        }
    }
    return {mean.argb & 0x00FFFFFF};
}

std::vector<std::uint32_t> bordered_texels(const Image& image) {
    std::vector<std::uint32_t> texels;
    texels.reserve(Size{image.width() + 2, image.height() + 2}.area());
    for (int y = -1; y <= image.height(); ++y)
        for (int x = -1; x <= image.width(); ++x)
            texels.push_back(
                texel_at(image, std::clamp(x, 0, image.width() - 1), std::clamp(y, 0, image.height() - 1)).argb);
    return texels;
}

}  // namespace

Atlas::Place Atlas::add(const Image& image) {
    const int page_side = std::min(preferred_page_side, device_.max_texture_side());
    Size texture_size{page_side, page_side};
    Rect area{0, 0, image.width() + 2, image.height() + 2};
    std::shared_ptr<Texture> texture;

    if (std::max(area.width, area.height) > page_side) {
        texture_size = device_.texture_size_for(area.size());
        texture = device_.create_texture(texture_size, Texture::Use::sprites);
    } else {
        texture = page_.lock();
        if (shelf_.width + area.width > page_side) shelf_ = {0, shelf_.bottom(), 0, 0};
        if (!texture || shelf_.y + area.height > page_side) {
            page_ = texture = device_.create_texture(texture_size, Texture::Use::sprites);
            shelf_ = {};
        }
        area.x = shelf_.width;
        area.y = shelf_.y;
        shelf_ = enclose(shelf_, area);
    }
    texture->write(area, bordered_texels(image).data());
    return {texture,
            {static_cast<float>(area.x + 1), static_cast<float>(area.y + 1)},
            {1 / static_cast<float>(texture_size.width), 1 / static_cast<float>(texture_size.height)}};
}

}  // namespace emberfin
