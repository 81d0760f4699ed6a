#include "indexed_compositor.hpp"

#include <algorithm>
#include <unordered_set>

namespace emberfin {
namespace {

/// A display cannot change its palette and its pixels in one step, so each new palette may flash. Keep the old one
/// until it is this many times worse than it was.
constexpr int tolerated_decline = 4;

/// False, with nothing written, unless the layer's own palette can show the frame.
bool copy_layer(const Frame& frame, IndexView target) {
    if (!frame.layer || !frame.sprites.empty() || frame.canvas != target.size) return false;
    const IndexedLayer& layer = *frame.layer;
    const auto background = std::ranges::find(layer.palette, frame.background) - layer.palette.begin();
    if (background == std::ssize(layer.palette) && layer.area != whole(target.size)) return false;

    for (int y = 0; y < target.size.height; ++y) {
        const bool covered = y >= layer.area.y && y < layer.area.bottom();
        if (!covered || layer.area.width < target.size.width)
            std::fill_n(target.row(y), target.size.width, static_cast<std::uint8_t>(background));
        if (covered) std::copy_n(layer.row(y - layer.area.y), layer.area.width, target.row(y) + layer.area.x);
    }
    return true;
}

/// The colours of small sprites, hidden or not, with next to no weight: if they all fit, the palette never changes.
ColorCounts colors_to_come(const Frame& frame) {
    constexpr Size small = {128, 128};
    ColorCounts counts;
    std::unordered_set<const Image*> seen;
    for (const Sprite& sprite : frame.sprites) {
        if (sprite.image->size().area() > small.area() || !seen.insert(sprite.image).second) continue;
        for (const Color color : sprite.image->pixels())
            if (color.alpha() == 255) counts[color.argb] = 0.001;
    }
    return counts;
}

int squared_distance(Color a, Color b) {
    const auto squared = [](int difference) { return difference * difference; };
    return squared(a.red() - b.red()) + squared(a.green() - b.green()) + squared(a.blue() - b.blue());
}

}  // namespace

Palette IndexedCompositor::paint(const Frame& frame, View view, IndexView target) {
    if (copy_layer(frame, target)) return frame.layer->palette;

    pixels_.resize(target.size.area());
    compositor_.paint(frame, view, {pixels_.data(), target.size.width, target.size});
    const bool same_scene = quantizer_ && frame.background == fitted_background_ && matched_.size() == pixels_.size();
    if (same_scene) match();
    if (!same_scene || error_ > tolerated_decline * fitted_error_) fit_palette(frame);
    for (int y = 0; y < target.size.height; ++y)
        std::copy_n(&indices_[Size{target.size.width, y}.area()], target.size.width, target.row(y));
    return quantizer_->palette();
}

void IndexedCompositor::fit_palette(const Frame& frame) {
    ColorCounts counts = colors_to_come(frame);
    for (const Pixel pixel : pixels_) ++counts[rgb(pixel).argb];
    const Quantizer& quantizer = quantizer_.emplace(counts);
    // Start from a picture that is matched without error.
    matched_.assign(pixels_.size(), quantizer.palette()[1].argb);
    indices_.assign(pixels_.size(), 1);
    error_ = 0;
    match();
    fitted_background_ = frame.background;
    fitted_error_ = error_;
}

void IndexedCompositor::match() {
    Quantizer& quantizer = *quantizer_;
    const Palette& palette = quantizer.palette();
    const std::span pixels(pixels_);
    const std::span matched(matched_);
    const std::span indices(indices_);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (pixels[i] == matched[i]) continue;
        const std::uint8_t nearest = quantizer.entry_for(pixels[i]);
        error_ += squared_distance(palette[nearest], Color{pixels[i]}) -
                  squared_distance(palette[indices[i]], Color{matched[i]});
        matched[i] = pixels[i];
        indices[i] = nearest;
    }
}

}  // namespace emberfin
