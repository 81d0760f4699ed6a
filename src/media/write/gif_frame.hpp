#pragma once

#include "files.hpp"
#include "picture.hpp"

#include <memory>

namespace emberfin {

/// A picture as a GIF can show it. Pixels of one colour have one index, so that indices can be compared.
struct GifPicture {
    Size size = {};
    Palette palette = {};
    Bytes indices = {};
    /// The index that stands for no colour. A picture that shows 256 colours has none to spare.
    std::optional<std::uint8_t> key = {};
    /// Outside this it looks as the picture before it did.
    Rect changed = {};
};

struct GifFrame {
    std::shared_ptr<const GifPicture> picture = {};
    /// Null for the first frame.
    std::shared_ptr<const GifPicture> before = {};
    /// The file's own, which a frame need not repeat.
    Palette global_palette = {};
    /// In hundredths of a second.
    int delay = 0;
    /// Whether the key shows the page, and not the frame before.
    bool transparent = false;
    bool last = false;
};

/// The frame's share of the file: the first begins with the header, and the last ends with the trailer.
/// Frames can be encoded at the same time.
Bytes encode(const GifFrame& frame);

}  // namespace emberfin
