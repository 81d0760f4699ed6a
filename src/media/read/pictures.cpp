#include <emberfin/pictures.hpp>

#include "color_key.hpp"
#include "formats/format.hpp"
#include "input_file.hpp"
#include "text.hpp"

namespace emberfin {
namespace {

/// Enough for any header, with a photograph's previews and profiles before it.
constexpr std::size_t header_bytes = std::size_t{16} << 20;
/// Twice what the largest picture takes at 32 bits a pixel.
constexpr std::size_t most_megabytes = 512;

}  // namespace

Image decode_picture(std::span<const std::uint8_t> bytes, const std::string& name, ColorKey key, const Warn& warn) try {
    Raster raster = picture_format_of(bytes).decode(bytes);
    if (key.mode == ColorKey::Mode::automatic) clear_background(raster);
    if (key.mode == ColorKey::Mode::exact && !clear_color(raster, key.color) && warn)
        warn("no pixel of " + in_quotes(name) + " has the key colour " + to_text(key.color) +
             "; its top left corner is " + (raster.at(0, 0).alpha() == 0 ? "clear" : to_text(raster.at(0, 0))));
    return {raster.size, std::move(raster.pixels)};
} catch (const BadContent& fault) {
    throw cannot_read("picture", name, fault.what());
}

Image load_picture(const std::filesystem::path& file, ColorKey key, const Warn& warn) try {
    InputFile input(file);
    // A picture that is too large is refused before the bulk of its file is in memory.
    const ByteSpan header = input.first(header_bytes);
    picture_format_of(header).measure(header);
    return decode_picture(input.all(most_megabytes), to_text(file), key, warn);
} catch (const BadContent& fault) {
    throw cannot_read("picture", to_text(file), fault.what());
}

}  // namespace emberfin
