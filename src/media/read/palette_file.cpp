#include "palette_file.hpp"

#include "formats/format.hpp"

#include <numeric>
#include <string>
#include <unordered_set>

namespace emberfin {
namespace {

constexpr std::size_t full_count = std::tuple_size_v<Palette>;
constexpr std::size_t raw_size = 3 * full_count;
constexpr std::size_t raw_16_color_size = 48;
/// A raw palette, its number of colours, and the index of a transparent one.
constexpr std::size_t act_size = raw_size + 4;

/// Entries of `entry_size` bytes that start with red, green and blue, each from 0 to `most`.
std::vector<Color> binary_colors(ByteReader in, std::size_t count, std::size_t entry_size, int most = 255) {
    if (count == 0) throw BadContent("it lists no colours");
    std::vector<Color> colors(count);
    for (Color& color : colors) {
        const ByteSpan entry = in.take(entry_size);
        color = rgb(to_8_bits(entry[0], most), to_8_bits(entry[1], most), to_8_bits(entry[2], most));
    }
    return colors;
}

std::vector<Color> riff_colors(ByteSpan bytes) {
    ByteReader in(bytes);
    for (in.skip(12); as_text(in.take(4)) != "data";) {
        const std::uint64_t size = in.u32();
        in.skip(size + size % 2);
    }
    const int count = in.skip(4 + 2).u16();
    return binary_colors(in, count, 4);
}

std::vector<Color> raw_colors(ByteSpan bytes) {
    if (bytes.size() == act_size) {
        const std::size_t count = ByteReader(bytes, ByteOrder::big).skip(raw_size).u16();
        return binary_colors(ByteReader(bytes), count == 0 || count > full_count ? full_count : count, 3);
    }
    constexpr int vga_most = 63;
    const bool is_vga = *std::max_element(bytes.begin(), bytes.end()) <= vga_most;
    return binary_colors(ByteReader(bytes), bytes.size() / 3, 3, is_vga ? vga_most : 255);
}

/// The largest cells of one colour each that tile the picture.
Size cell_size(const Raster& raster) {
    Size cell = raster.size;
    for (int y = 0; y < raster.size.height; ++y)
        for (int x = 0; x < raster.size.width; ++x) {
            if (x > 0 && raster.at(x, y) != raster.at(x - 1, y)) cell.width = std::gcd(cell.width, x);
            if (y > 0 && raster.at(x, y) != raster.at(x, y - 1)) cell.height = std::gcd(cell.height, y);
        }
    return cell;
}

/// Each colour once, in reading order. A table of 256 cells keeps its repeats, so that indices keep their places.
std::vector<Color> swatch_colors(const Raster& raster) {
    const Size cell = cell_size(raster);
    const bool is_table = raster.size.area() / cell.area() == full_count;
    std::vector<Color> colors;
    std::unordered_set<std::uint32_t> seen;
    for (int y = 0; y < raster.size.height; y += cell.height)
        for (int x = 0; x < raster.size.width; x += cell.width) {
            const Color color = opaque(raster.at(x, y));
            if (raster.at(x, y).alpha() > 0 && (is_table || seen.insert(color.argb).second)) colors.push_back(color);
            if (colors.size() > most_palette_colors)
                throw BadContent("the picture has more than " + std::to_string(most_palette_colors) + " colours");
        }
    if (colors.empty()) throw BadContent("the picture is wholly transparent");
    return colors;
}

bool has_control_codes(ByteSpan bytes) {
    constexpr std::string_view in_text = "\t\n\f\r\x1A";
    return std::any_of(bytes.begin(), bytes.end(), [&](std::uint8_t byte) {
        return byte < ' ' && in_text.find(static_cast<char>(byte)) == std::string_view::npos;
    });
}

/// The ASCII of a UTF-16 file, which is all that a palette's colours need. Empty if the bytes are something else.
std::string utf16_text(ByteSpan bytes) {
    const bool is_little = has_text_at(bytes, 0, "\xFF\xFE");
    if (!is_little && !has_text_at(bytes, 0, "\xFE\xFF")) return "";
    std::string text;
    for (ByteReader in(bytes.subspan(2), is_little ? ByteOrder::little : ByteOrder::big); in.rest().size() >= 2;) {
        const int unit = in.u16();
        text += unit < 0x80 ? static_cast<char>(unit) : '?';
    }
    // A raw palette's first colour may look like the byte-order mark.
    return text.starts_with('?') || has_control_codes(as_byte_span(text)) ? "" : text;
}

/// A raw palette has no signature, and a pale one has no control codes either.
bool is_raw_palette(ByteSpan bytes) {
    if (bytes.size() != raw_size && bytes.size() != act_size && bytes.size() != raw_16_color_size) return false;
    const auto high = std::count_if(bytes.begin(), bytes.end(), [](int byte) { return byte >= 0x80; });
    return has_control_codes(bytes) || 2 * high > std::ssize(bytes);
}

}  // namespace

std::vector<Color> parse_palette_file(ByteSpan bytes) {
    if (bytes.empty()) throw BadContent("the file is empty");
    if (has_text_at(bytes, 0, "RIFF") && has_text_at(bytes, 8, "PAL ")) return riff_colors(bytes);
    if (const PictureFormat* format = find_picture_format(bytes)) return swatch_colors(format->decode(bytes));
    if (const std::string text = utf16_text(bytes); !text.empty()) return parse_palette_text(text);
    if (is_raw_palette(bytes)) return raw_colors(bytes);
    if (!has_control_codes(bytes)) return parse_palette_text(as_text(bytes));
    throw BadContent(
        "it is neither text, a picture, a RIFF palette nor a raw one of 48, 768 or 772 bytes; "
        "export it as .gpl or .hex");
}

}  // namespace emberfin
