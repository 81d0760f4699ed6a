#include "developer.hpp"

#include "placement.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>

namespace emberfin {
namespace {

/// Along one axis, the pixels of the picture that show the layer.
struct Samples {
    int first = 0;
    /// For each of them, the layer's pixel under its centre.
    std::vector<int> sources;

    Samples(int view_start, int view_length, int canvas_length, int layer_start, int layer_length) {
        const CanvasAxis axis{canvas_length, view_length};
        const int begin = axis.pixel_at(layer_start);
        first = view_start + begin;
        sources.resize(axis.pixel_at(layer_start + layer_length) - begin);
        for (int i = 0; i < count(); ++i) sources[i] = axis.position_under(begin + i) / 256 - layer_start;
    }

    [[nodiscard]] int count() const { return static_cast<int>(sources.size()); }
};

/// Finds entries of a layer's palette for the colours round the layer, taking over unused ones where it must.
class SpareEntries {
public:
    explicit SpareEntries(const IndexedLayer& layer) : palette(layer.palette), layer_(layer) {}

    std::optional<std::uint8_t> entry_for(Color color) {
        auto index = static_cast<std::size_t>(std::find(palette.begin(), palette.end(), color) - palette.begin());
        if (index == palette.size()) {
            mark_used();
            if (taken_.all()) return std::nullopt;
            while (taken_[--index]) continue;
            palette[index] = color;
        }
        taken_[index] = true;
        return static_cast<std::uint8_t>(index);
    }

    Palette palette;

private:
    void mark_used() {
        std::array<bool, 256> used{};
        for (int y = 0; y < layer_.area.height; ++y)
            for (const std::uint8_t index : std::span(layer_.row(y), layer_.area.width)) used[index] = true;
        for (std::size_t i = 0; i < used.size(); ++i) taken_[i] = taken_[i] || used[i];
    }

    const IndexedLayer& layer_;
    std::bitset<256> taken_;
};

void fill(Picture& picture, Rect area, std::uint8_t index) {
    for (int y = area.y; y < area.bottom(); ++y)
        std::fill_n(&picture.indices[picture.offset(area.x, y)], area.width, index);
}

void copy_samples(const IndexedLayer& layer, const Samples& columns, const Samples& rows, bool same_width,
                  Picture& picture) {
    for (int y = 0; y < rows.count(); ++y) {
        const std::uint8_t* from = layer.row(rows.sources[y]);
        std::uint8_t* to = picture.indices.data() + picture.offset(columns.first, rows.first + y);
        if (same_width)
            std::copy_n(from, columns.count(), to);
        else if (y > 0 && rows.sources[y] == rows.sources[y - 1])
            std::copy_n(to - picture.size.width, columns.count(), to);
        else
            std::transform(columns.sources.begin(), columns.sources.end(), to, [from](int x) { return from[x]; });
    }
}

bool is_opaque(Color color) {
    return color.alpha() == 255;
}

}  // namespace

Color color_to_alpha(Color color, Color background) {
    // Against the longer way to the end of the scale. By the shorter one, a step from 000008 to 000000 would be opaque.
    const auto distance = [](int value, int base) { return 255 * std::abs(value - base) / std::max(base, 255 - base); };
    const int alpha = std::max({distance(color.red(), background.red()), distance(color.green(), background.green()),
                                distance(color.blue(), background.blue())});
    if (alpha == 0) return clear;
    const auto unmixed = [&](int value, int base) { return base + (value - base) * 255 / alpha; };
    return rgba(unmixed(color.red(), background.red()), unmixed(color.green(), background.green()),
                unmixed(color.blue(), background.blue()), alpha * color.alpha() / 255);
}

Developer::Developer(Size size, View view, bool transparent)
    : view_(view), picture_{.size = size, .has_alpha = transparent} {}

const Picture& Developer::develop(const Frame& frame) {
    frame_ = frame;
    if (picture_.has_alpha) {
        if (frame_.layer)
            for (Color& color : frame_.layer->palette) color = color_to_alpha(color, frame.background);
        frame_.background = clear;
    }
    if (!copy_layer()) composite();
    return picture_;
}

void Developer::forget() {
    picture_.palette.reset();
    compositor_.invalidate();
}

bool Developer::copy_layer() {
    if (!frame_.sprites.empty()) return false;
    const IndexedLayer layer = frame_.layer.value_or(IndexedLayer{});
    const Size canvas = frame_.canvas;
    const Rect view = viewport_for(canvas, picture_.size, view_.scaling);
    if (view.size() != canvas && view_.filter != Filter::nearest) return false;
    if (!picture_.has_alpha && !std::all_of(layer.palette.begin(), layer.palette.end(), is_opaque)) return false;
    if (!picture_.has_alpha && !is_opaque(frame_.background)) return false;

    SpareEntries entries(layer);
    const auto background = layer.area.size() == canvas ? 0 : entries.entry_for(frame_.background);
    const auto bars = view.size() == picture_.size ? background : entries.entry_for(picture_.has_alpha ? clear : black);
    if (!background || !bars) return false;

    const Samples columns(view.x, view.width, canvas.width, layer.area.x, layer.area.width);
    const Samples rows(view.y, view.height, canvas.height, layer.area.y, layer.area.height);
    picture_.indices.assign(picture_.size.area(), *bars);
    if (*background != *bars) fill(picture_, view, *background);
    copy_samples(layer, columns, rows, view.width == canvas.width, picture_);

    // Where the layer does not reach, only a change of colour shows.
    const Rect covered = {columns.first, rows.first, columns.count(), rows.count()};
    const bool same_colors = picture_.palette == entries.palette && frame_.background == background_;
    picture_.changed = {same_colors ? enclose(covered, covered_) : whole(picture_.size)};
    picture_.palette = entries.palette;
    covered_ = covered;
    background_ = frame_.background;
    return true;
}

void Developer::composite() {
    if (picture_.palette) forget();
    picture_.colors.resize(picture_.size.area());
    std::vector<Pixel>& target = picture_.has_alpha ? premultiplied_ : picture_.colors;
    target.resize(picture_.size.area());
    const auto drawn = compositor_.paint(frame_, view_, {target.data(), picture_.size.width, picture_.size});
    picture_.changed.assign(drawn.begin(), drawn.end());
    if (!picture_.has_alpha) return;

    // The compositor's bars are black. Here they stay as `colors` began: clear.
    const Rect view = viewport_for(frame_.canvas, picture_.size, view_.scaling);
    for (const Rect area : drawn)
        for (int y = std::max(area.y, view.y); y < std::min(area.bottom(), view.bottom()); ++y)
            for (int x = std::max(area.x, view.x); x < std::min(area.right(), view.right()); ++x)
                picture_.colors[picture_.offset(x, y)] = unpremultiplied(target[picture_.offset(x, y)]).argb;
}

}  // namespace emberfin
