#pragma once

#include <emberfin/geometry.hpp>

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <cstdint>
#include <new>
#include <span>

namespace emberfin {

/// Heat is 0 on a flame's edge, positive inside it and negative in the air round it.
inline constexpr int cold_air = -1500;
inline constexpr int full_heat = 12000;

/// The most cells that a kernel handles at once. Kernels finish their last vector, so rows are a multiple of this.
inline constexpr int widest_vector = 32;

constexpr int whole_vectors(int cells) {
    return (cells + widest_vector - 1) / widest_vector * widest_vector;
}

/// Rows of 16-bit cells, aligned for vectors. A vector's length before the first row and after the last may be used.
class CellRows {
public:
    CellRows() = default;
    CellRows(Size size, int value) : pitch_(whole_vectors(size.width)) {
        const std::size_t count = Size{pitch_, size.height}.area() + 2 * widest_vector;
        cells_ = hwy::AllocateAligned<std::int16_t>(count);
        if (!cells_) throw std::bad_alloc();
        std::fill_n(cells_.get(), count, static_cast<std::int16_t>(value));
    }

    [[nodiscard]] int pitch() const { return pitch_; }
    [[nodiscard]] std::int16_t* operator[](int row) { return cells_.get() + widest_vector + row * pitch_; }
    [[nodiscard]] const std::int16_t* operator[](int row) const { return cells_.get() + widest_vector + row * pitch_; }
    [[nodiscard]] std::span<std::int16_t> span(int row) { return {(*this)[row], static_cast<std::size_t>(pitch_)}; }

private:
    int pitch_ = 0;
    hwy::AlignedFreeUniquePtr<std::int16_t[]> cells_;
};

/// A place on the grid, in 256ths of a cell.
struct GridPoint {
    int x = 0;
    int y = 0;
};

/// The cells in which the fire burns. Their number follows the canvas's shape and not its size, which gives the same
/// look and pace on all. Row 0 is the lowest, and each row is a ring whose join is out of sight.
class FireGrid {
public:
    /// Cells out of sight on each side of the canvas.
    static constexpr int margin = 16;
    static constexpr int floor_rows = 8;
    static constexpr int sky_rows = 6;
    static constexpr int most_visible_rows = 270;

    explicit FireGrid(Size canvas) : canvas_(canvas) {
        // A thin banner shows fewer rows, or its few pixels would cost many times what a whole screen does.
        constexpr std::size_t most_cells = Size{960, most_visible_rows}.area();
        const auto with_rows = [&](int rows) {
            return Size{std::clamp(rows * canvas.width / canvas.height, 1, 8192), rows};
        };
        visible_ = with_rows(most_visible_rows);
        while (visible_.area() > most_cells && visible_.height > 32) visible_ = with_rows(visible_.height - 1);
    }

    [[nodiscard]] Size canvas() const { return canvas_; }
    /// The cells that the canvas shows.
    [[nodiscard]] Size visible() const { return visible_; }
    [[nodiscard]] int width() const { return whole_vectors(visible_.width + 2 * margin); }
    [[nodiscard]] int height() const { return floor_rows + visible_.height + sky_rows; }
    [[nodiscard]] Size size() const { return {width(), height()}; }

    /// The place under the centre of a pixel.
    [[nodiscard]] GridPoint under(int x, int y) const {
        return {256 * margin + rescale(256 * x, canvas_.width, visible_.width),
                256 * floor_rows + rescale(256 * (canvas_.height - 1 - y), canvas_.height, visible_.height)};
    }

    /// The reverse, in 256ths of a pixel.
    [[nodiscard]] int canvas_x(int x) const { return rescale(x - 256 * margin, visible_.width, canvas_.width); }
    [[nodiscard]] int canvas_y(int y) const {
        return 256 * (canvas_.height - 1) - rescale(y - 256 * floor_rows, visible_.height, canvas_.height);
    }

private:
    /// From a line of `from` squares to the same line cut into `to`, in 256ths from the centre of the first.
    static int rescale(int place, int from, int to) {
        return static_cast<int>(std::int64_t{place + 128} * to / from) - 128;
    }

    Size canvas_;
    Size visible_;
};

}  // namespace emberfin
