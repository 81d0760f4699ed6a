#include "sprite_bins.hpp"

#include <numeric>

namespace emberfin {

void SpriteBins::fill(const Frame& frame, Size viewport, Filter filter) {
    const std::span<const PlacedSprite> placed = placer_.place(frame, viewport, filter);
    texels_.sweep();
    sprites_.reserve(frame.sprites.capacity());
    sprites_.resize(placed.size());
    starts_.assign((viewport.height - 1) / band_height + 2, 0);
    const auto for_each_band = [](const Axis& y, auto visit) {
        for (int band = y.begin / band_height; band <= (y.end - 1) / band_height; ++band) visit(band);
    };

    bool keyed = true;
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const PlacedSprite& sprite = placed[index];
        const Texels& texels = texels_.find(*sprite.image, [](const Image& image) { return Texels(image); });
        keyed = keyed && texels.keyed;
        sprites_[index] = {&texels, sprite.x, sprite.y};
        for_each_band(sprite.y, [&](int band) { ++starts_[band]; });
    }
    blending_ = filter == Filter::smooth ? Blending::smooth : keyed ? Blending::keyed : Blending::alpha;

    // A counting sort that fills each list from its end, which both reverses it and leaves the starts behind.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    if (indices_.size() < starts_.back()) indices_.resize(starts_.back() + starts_.back() / 2 + 4096);
    for (std::uint32_t index = 0; index < sprites_.size(); ++index)
        for_each_band(sprites_[index].y, [&](int band) { indices_[--starts_[band]] = index; });
}

void SpriteBins::draw(const Band& band) const {
    const int number = band.top / band_height;
    const std::span indices(indices_.data() + starts_[number], indices_.data() + starts_[number + 1]);
    gather_sprites(sprites_.data(), indices, blending_, band);
}

}  // namespace emberfin
