#include "indexed_compositor.hpp"

#include <algorithm>

namespace emberfin {
namespace {

/// A display cannot change its palette and its pixels in one step, so each new palette may flash. Keep the old one
/// until it is this many times worse than it was.
constexpr double tolerated_decline = 4;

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

int squared_distance(Color a, Color b) {
    const auto squared = [](int difference) { return difference * difference; };
    return squared(a.red() - b.red()) + squared(a.green() - b.green()) + squared(a.blue() - b.blue());
}

}  // namespace

Palette IndexedCompositor::paint(const Frame& frame, View view, IndexView target) {
    if (copy_layer(frame, target)) return frame.layer->palette;

    pixels_.resize(target.size.area());
    compositor_.paint(frame, view, {pixels_.data(), target.size.width, target.size});
    if (!quantizer_ || frame.background != fitted_background_ || match(target) > tolerated_decline * fitted_error_) {
        fit_palette(frame);
        fitted_error_ = match(target);
    }
    return quantizer_->palette();
}

void IndexedCompositor::fit_palette(const Frame& frame) {
    ColorCounts counts;
    for (const Pixel pixel : pixels_) ++counts[rgb(pixel).argb];
    quantizer_.emplace(counts);
    fitted_background_ = frame.background;
}

double IndexedCompositor::match(IndexView target) {
    Quantizer& quantizer = *quantizer_;
    std::int64_t total = 0;
    const Pixel* pixel = pixels_.data();
    for (int y = 0; y < target.size.height; ++y) {
        for (std::uint8_t& entry : std::span(target.row(y), target.size.width)) {
            const std::uint8_t nearest = quantizer.entry_for(*pixel);
            const Color shown = quantizer.palette()[nearest];
            if (shown.argb != *pixel) total += squared_distance(shown, Color{*pixel});
            entry = nearest;
            ++pixel;
        }
    }
    return static_cast<double>(total);
}

}  // namespace emberfin
