#pragma once

#include "placement.hpp"
#include "row_kernels.hpp"

#include <array>
#include <vector>

namespace emberfin {

/// Draws a frame's 8-bit layer at the viewport's size, a few rows at a time.
class LayerScaler {
public:
    /// Returns the part of the viewport that the layer covers; empty if the frame has none.
    /// The frame must outlive the calls to `draw` that follow.
    Rect begin(const Frame& frame, Size viewport, Filter filter);

    /// Draws the layer's part of rows `top` up to `bottom`, which it must cover.
    void draw(PixelView viewport, int top, int bottom);

private:
    /// One row of the layer, already at the viewport's width.
    struct WideRow {
        int source = -1;
        std::vector<Pixel> pixels;
    };
    /// All that the table of columns depends on.
    struct Columns {
        CanvasAxis axis;
        int left = 0;
        int width = 0;
        bool blend = false;

        friend bool operator==(const Columns&, const Columns&) = default;
    };

    void lay_columns(const Columns& columns);
    [[nodiscard]] int sample_position(CanvasAxis axis, int pixel, int start, int length) const;
    const Pixel* wide_row(int source);

    const IndexedLayer* layer_ = nullptr;
    PaletteTables palette_{};
    Rect covered_;
    CanvasAxis rows_;
    Columns columns_;
    std::vector<std::int32_t> positions_;
    std::vector<Pixel> expanded_;
    /// An even and an odd row, as blending needs two neighbours at once.
    std::array<WideRow, 2> wide_rows_;
};

}  // namespace emberfin
