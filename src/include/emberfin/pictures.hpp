#pragma once

#include <emberfin/error.hpp>
#include <emberfin/image.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace emberfin {

/// Which pixels of a picture become clear.
struct ColorKey {
    enum class Mode {
        none,       ///< only what the file itself marks as transparent
        automatic,  ///< the file's own transparency, or else its flat background if it has one
        exact,      ///< also every pixel of `color`
    };

    Mode mode = Mode::none;
    Color color = black;
};

/// Reads a BMP, PNG, GIF, JPEG, PCX or TGA file, upright. Throws an InputError that names the file.
Image load_picture(const std::filesystem::path& file, ColorKey key = {}, const Warn& warn = {});

/// The same for a file's bytes. `name` stands for it in messages.
Image decode_picture(std::span<const std::uint8_t> bytes, const std::string& name, ColorKey key = {},
                     const Warn& warn = {});

}  // namespace emberfin
