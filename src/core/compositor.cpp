#include "compositor.hpp"

#include "layer_scaler.hpp"
#include "sprite_bins.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace emberfin {
namespace {

/// Clean tiles that may lie inside one reported area: a separate request to the window system costs about as much.
constexpr int bridged_tiles = 3;

void fill(PixelView target, Rect area, Pixel color) {
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) fill_row(target.row(y) + area.x, area.width, color);
}

/// Fills all of `target` but `hole`.
void fill_around(PixelView target, Rect hole, Pixel color) {
    const auto [width, height] = target.size;
    fill(target, {0, 0, width, hole.y}, color);
    fill(target, {0, hole.y, hole.x, hole.height}, color);
    fill(target, {hole.right(), hole.y, width - hole.right(), hole.height}, color);
    fill(target, {0, hole.bottom(), width, height - hole.bottom()}, color);
}

}  // namespace

class Compositor::State {
public:
    std::span<const Rect> paint(const Frame& frame, View view, PixelView target) {
        const Layout layout{target.size, viewport_for(frame.canvas, target.size, view.scaling),
                            premultiplied(frame.background)};
        const bool everything = layout != layout_;
        if (everything) start_over(layout, target);
        const Size size = layout.viewport.size();

        // Rows that the layer covers, or covered last time, are redrawn whole; elsewhere only where sprites are or
        // were.
        const Rect last_layer = layer_area_;
        layer_area_ = layer_.begin(frame, size, view.filter);
        const Rect changed = everything ? whole(size) : enclose(last_layer, layer_area_);
        const Rect fresh{0, changed.y, size.width, changed.height};
        damage_.clear();
        if (!fresh.empty()) report(fresh);

        sprites_.fill(frame, size, view.filter);
        for (int top = 0; top < size.height; top += band_height) paint_band(target.part(layout.viewport), top, fresh);
        if (everything) damage_.assign(1, whole(target.size));
        return damage_;
    }

    void invalidate() { layout_ = {}; }

private:
    struct Layout {
        Size target;
        Rect viewport;
        Pixel background = 0;

        friend bool operator==(const Layout&, const Layout&) = default;
    };

    void start_over(const Layout& layout, PixelView target) {
        layout_ = layout;
        const std::size_t tiles = (layout.viewport.width - 1) / tile_width + 1;
        const std::size_t bands = (layout.viewport.height - 1) / band_height + 1;
        tiles_.resize(tiles);
        open_.resize(tiles);
        touched_.resize(tiles);
        last_touched_.assign(tiles * bands, 0);
        damage_.reserve(tiles * bands + 1);
        // A frame with a clear background is a cut-out, and bars would spoil it.
        fill_around(target, layout.viewport, layout.background & black.argb);
    }

    void paint_band(PixelView viewport, int top, Rect fresh) {
        const int bottom = std::min(top + band_height, viewport.size.height);
        paint_backdrop(viewport, std::max(top, fresh.y), std::min(bottom, fresh.bottom()));

        std::fill(open_.begin(), open_.end(), ~RowSet{0});
        std::fill(touched_.begin(), touched_.end(), 0);
        const Band band{top, tiles_, open_, touched_};
        sprites_.draw(band);

        const std::span stale(&last_touched_[top / band_height * tiles_.size()], tiles_.size());
        const RowSet fresh_rows = row_set(fresh.y - top, fresh.bottom() - top);
        flush_sprites(band, stale, fresh_rows, layout_.background,
                      viewport.part({0, top, viewport.size.width, bottom - top}));
        report_tiles(top, stale, fresh_rows);
        std::copy(touched_.begin(), touched_.end(), stale.begin());
    }

    void paint_backdrop(PixelView viewport, int top, int bottom) {
        if (top >= bottom) return;
        const int layer_top = std::clamp(layer_area_.y, top, bottom);
        const int layer_bottom = std::clamp(layer_area_.bottom(), top, bottom);
        fill_around(viewport.part({0, top, viewport.size.width, bottom - top}),
                    {layer_area_.x, layer_top - top, layer_area_.width, layer_bottom - layer_top}, layout_.background);
        if (layer_top < layer_bottom) layer_.draw(viewport, layer_top, layer_bottom);
    }

    void report_tiles(int top, std::span<const RowSet> stale, RowSet reported) {
        Rect run;
        for (std::size_t tile = 0; tile < stale.size(); ++tile) {
            const RowSet rows = (touched_[tile] | stale[tile]) & ~reported;
            if (rows == 0) continue;
            const int x = static_cast<int>(tile) * tile_width;
            const int first = std::countr_zero(rows);
            const Rect area{x, top + first, std::min(tile_width, layout_.viewport.width - x),
                            band_height - std::countl_zero(rows) - first};
            if (!run.empty() && x - run.right() > bridged_tiles * tile_width) report(std::exchange(run, {}));
            run = enclose(run, area);
        }
        if (!run.empty()) report(run);
    }

    void report(Rect area) {
        area.x += layout_.viewport.x;
        area.y += layout_.viewport.y;
        Rect* last = damage_.empty() ? nullptr : &damage_.back();
        if (last != nullptr && last->x == area.x && last->width == area.width && last->bottom() == area.y)
            last->height += area.height;
        else
            damage_.push_back(area);
    }

    Layout layout_;
    LayerScaler layer_;
    Rect layer_area_;
    SpriteBins sprites_;
    std::vector<Band::Tile> tiles_;
    std::vector<RowSet> open_;
    std::vector<RowSet> touched_;
    /// `touched_` of every band of the last frame.
    std::vector<RowSet> last_touched_;
    std::vector<Rect> damage_;
};

Compositor::Compositor() : state_(std::make_unique<State>()) {}

Compositor::~Compositor() = default;

std::span<const Rect> Compositor::paint(const Frame& frame, View view, PixelView target) {
    return state_->paint(frame, view, target);
}

void Compositor::invalidate() {
    state_->invalidate();
}

Image compose(const Frame& frame, Size size, View view) {
    std::vector<Color> colors(size.area());
    Compositor().paint(frame, view, {&colors.front().argb, size.width, size});
    for (Color& color : colors) color = unpremultiplied(color.argb);
    return {size, std::move(colors)};
}

}  // namespace emberfin
