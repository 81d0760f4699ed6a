#include "layer_scaler.hpp"

#include <algorithm>

namespace emberfin {

Rect LayerScaler::begin(const Frame& frame, Size viewport, Filter filter) {
    if (!frame.layer) return {};
    layer_ = &*frame.layer;
    const Rect area = layer_->area;
    const CanvasAxis across{frame.canvas.width, viewport.width};
    rows_ = {frame.canvas.height, viewport.height};
    covered_.x = across.pixel_at(area.x);
    covered_.y = rows_.pixel_at(area.y);
    covered_.width = across.pixel_at(area.right()) - covered_.x;
    covered_.height = rows_.pixel_at(area.bottom()) - covered_.y;
    if (covered_.empty()) return {};

    palette_.load(layer_->palette);
    for (WideRow& row : wide_rows_) row.source = -1;
    const Columns columns{across, area.x, area.width, filter == Filter::smooth};
    if (columns != columns_) lay_columns(columns);
    return covered_;
}

void LayerScaler::lay_columns(const Columns& columns) {
    columns_ = columns;
    expanded_.resize(columns.axis.canvas + row_slack);
    positions_.resize(columns.axis.viewport + row_slack);
    for (WideRow& row : wide_rows_) row.pixels.resize(positions_.size());
    for (int x = 0; x < covered_.width + row_slack; ++x)
        positions_[x] =
            sample_position(columns.axis, covered_.x + std::min(x, covered_.width - 1), columns.left, columns.width);
}

/// In 256ths of a layer pixel, and whole unless blending. `start` and `length` are the layer's, on the canvas.
int LayerScaler::sample_position(CanvasAxis axis, int pixel, int start, int length) const {
    const int position = axis.position_under(pixel) - start * 256;
    return columns_.blend ? std::clamp(position - 128, 0, (length - 1) * 256) : position / 256 * 256;
}

const Pixel* LayerScaler::wide_row(int source) {
    WideRow& row = wide_rows_[source % 2];
    if (row.source != source) {
        row.source = source;
        expand_palette(layer_->row(source), 0, palette_, {expanded_.data(), 0, {columns_.width, 1}});
        resample_row(expanded_.data(), positions_.data(), columns_.blend, row.pixels.data(), covered_.width);
    }
    return row.pixels.data();
}

void LayerScaler::draw(PixelView viewport, int top, int bottom) {
    const Rect area = layer_->area;
    if (rows_.canvas == rows_.viewport && columns_.axis.canvas == columns_.axis.viewport) {
        expand_palette(layer_->row(top - area.y), layer_->pitch, palette_,
                       viewport.part({area.x, top, area.width, bottom - top}));
        return;
    }
    for (int y = top; y < bottom; ++y) {
        const int position = sample_position(rows_, y, area.y, area.height);
        const int weight = position % 256;
        const Pixel* upper = wide_row(position / 256);
        const Pixel* lower = weight == 0 ? upper : wide_row(position / 256 + 1);
        mix_rows(upper, lower, weight, viewport.row(y) + covered_.x, covered_.width);
    }
}

}  // namespace emberfin
