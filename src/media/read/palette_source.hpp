#pragma once

#include <emberfin/color.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace emberfin {

/// The colours that `--palette` names, as they stand in their source.
struct PaletteSource {
    std::vector<Color> colors = {};
    /// A built-in palette is a gradient in the right order already.
    bool built_in = false;
    /// Empty unless the colours came from a file.
    std::filesystem::path file = {};
};

/// `text` is a built-in name, a list of colours, or a file, which is looked for from `folder` if it is relative.
PaletteSource read_palette(std::string_view text, const std::filesystem::path& folder = {});

std::vector<std::string> built_in_palette_names();

struct PaletteLayout {
    /// The highest index that the scene shows much of. The brightest colour fills the rest.
    int hottest = 255;
    /// `--palette-order file` instead of dark to bright.
    bool keep_order = false;
    /// `--palette-blend`: a gradient through the colours instead of bands of exactly those colours.
    bool blend = false;
};

Palette lay_out_palette(const PaletteSource& source, PaletteLayout layout);

}  // namespace emberfin
