#pragma once

#include "compositor.hpp"
#include "quantizer.hpp"

#include <optional>
#include <vector>

namespace emberfin {

/// Borrowed, writable 8-bit pixels.
struct IndexView {
    std::uint8_t* pixels = nullptr;
    /// Bytes from one row to the next.
    std::ptrdiff_t pitch = 0;
    Size size = {};

    [[nodiscard]] std::uint8_t* row(int y) const { return pixels + y * pitch; }
};

/// Draws frames for a display that has 256 colours. An 8-bit layer alone keeps its indices and its palette. Anything
/// else is composed in true colour and then matched to a palette made for it, exactly if it has up to 255 colours.
class IndexedCompositor {
public:
    /// Writes every pixel of `target` and reads none. Returns their palette.
    Palette paint(const Frame& frame, View view, IndexView target);

private:
    void fit_palette(const Frame& frame);
    /// Brings `indices_` up to date, for the pixels that have changed.
    void match();

    Compositor compositor_;
    std::vector<Pixel> pixels_;
    std::optional<Quantizer> quantizer_;
    /// The pixels that `indices_` stand for, and the sum of their squared errors.
    std::vector<Pixel> matched_;
    std::vector<std::uint8_t> indices_;
    std::int64_t error_ = 0;
    /// Of the frame that the palette was made for.
    Color fitted_background_;
    std::int64_t fitted_error_ = 0;
};

}  // namespace emberfin
