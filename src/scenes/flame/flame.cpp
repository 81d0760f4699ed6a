#include "flame/blur.hpp"
#include "scenes.hpp"
#include "shared_options.hpp"

#include <emberfin/random.hpp>

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <new>

namespace emberfin {
namespace {

/// The two rows at the base of the fire. The original keeps a pair in each of its two buffers, and a cell that the
/// sparks skip keeps its value, so each pair has a history of its own.
class Sparks {
public:
    Sparks(int width, std::uint32_t seed) : random_(seed), width_(width) {
        for (auto& pair : pairs_) pair.resize(2 * static_cast<std::size_t>(width));
    }

    const std::vector<std::uint8_t>& strike() {
        std::swap(pairs_[0], pairs_[1]);
        // Local copies, because a store of a byte might change any member as far as the compiler knows.
        std::uint8_t* const cells = pairs_[0].data();
        const int width = width_;
        Random random = random_;
        for (int x = 0; x < width; x += random.below(5)) {
            cells[x] = static_cast<std::uint8_t>(random.below(2) * 255);
            cells[x + width] = static_cast<std::uint8_t>(random.below(2) * 255);
        }
        random_ = random;
        return pairs_[0];
    }

private:
    Random random_;
    int width_;
    std::array<std::vector<std::uint8_t>, 2> pairs_;
};

/// One of the original's buffers: row 0 is the base, and it ends with one cell more than the canvas has.
class Heat {
public:
    explicit Heat(Size size) : width_(size.width), last_cell_(static_cast<std::ptrdiff_t>(size.area())) {
        const std::size_t bytes = Size{size.width, size.height + 2}.area() + 2 * margin;
        memory_ = hwy::AllocateAligned<std::uint8_t>(bytes);
        if (!memory_) throw std::bad_alloc();
        std::fill_n(memory_.get(), bytes, 0);
    }

    [[nodiscard]] std::uint8_t* cells() const { return memory_.get() + margin; }
    /// Every cell from this row up is 0.
    [[nodiscard]] int cold_row() const { return cold_row_; }

    void blur_from(const Heat& old) {
        // Heat rises two rows a step, and one more where it wraps round the edge. What this buffer held goes too.
        const int end_row = std::min(std::max(old.cold_row_ + 3, cold_row_), static_cast<int>(last_cell_ / width_) + 1);
        blur_rows(old.cells(), cells(), width_, end_row);
        const std::ptrdiff_t written = end_row * width_ + blur_overrun;
        if (written > last_cell_) std::fill(cells() + last_cell_ + 1, cells() + written, 0);
        cold_row_ = std::max(end_row, 2);
        while (cold_row_ > 2 && is_cold(cells() + (cold_row_ - 1) * width_)) --cold_row_;
    }

private:
    /// Cell -1 and the kernel's overrun, in a size that keeps row 0 aligned.
    static constexpr std::size_t margin = 2 * blur_overrun;

    [[nodiscard]] bool is_cold(const std::uint8_t* row) const {
        return row[0] == 0 && std::memcmp(row, row + 1, width_ - 1) == 0;
    }

    std::ptrdiff_t width_;
    std::ptrdiff_t last_cell_;
    hwy::AlignedFreeUniquePtr<std::uint8_t[]> memory_;
    int cold_row_ = 2;
};

class Flame final : public Scene {
public:
    explicit Flame(const Setup& setup)
        : palette_(setup.options.palette("palette")),
          sparks_(setup.canvas.width, setup.seed),
          shown_(setup.canvas),
          spare_(setup.canvas),
          loop_steps_(setup.loop_steps),
          loop_start_(sparks_) {
        if (loop_steps_ == 0) return;
        // Sparks that start from nothing are sparse at first, which would show as a dip once in each loop.
        for (int step = 0; step < 64; ++step) loop_start_.strike();
        sparks_ = loop_start_;
    }

    void update(const Input& /*input*/) override {
        const std::vector<std::uint8_t>& base = sparks_.strike();
        std::copy(base.begin(), base.end(), shown_.cells());
        spare_.blur_from(shown_);
        std::swap(shown_, spare_);

        // The blur forgets: once the base repeats, so in time does all of the fire.
        if (loop_steps_ > 0 && ++loop_step_ == loop_steps_) {
            sparks_ = loop_start_;
            loop_step_ = 0;
        }
    }

    /// Upside down, and without the base. One cold row on top lets a smooth filter fade out.
    void draw(Frame& frame, float /*fraction*/) const override {
        const auto [width, height] = frame.canvas;
        const int top_row = std::min(shown_.cold_row(), height - 1);
        frame.background = palette_[0];
        frame.layer = {.pixels = shown_.cells() + Size{width, top_row}.area(),
                       .pitch = -width,
                       .area = {0, height - 1 - top_row, width, std::max(top_row - 1, 0)},
                       .palette = palette_};
    }

private:
    Palette palette_;
    Sparks sparks_;
    Heat shown_;
    Heat spare_;
    int loop_steps_;
    int loop_step_ = 0;
    Sparks loop_start_;
};

}  // namespace

SceneInfo flame_scene() {
    return {.name = "flame",
            .summary = "The DirectDraw flame of 2005, bit for bit",
            .moves_between_steps = false,
            .warm_up_steps = 600,
            .loop_seconds = 4,
            .options = {palette_option("classic", 142)},
            .create = create_scene<Flame>};
}

}  // namespace emberfin
