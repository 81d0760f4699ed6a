#include "fuzz.hpp"

#include "read/palette_file.hpp"
#include "read/palette_source.hpp"

using namespace emberfin;
using namespace emberfin::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const ByteSpan bytes(data, size);
    if (is_large_picture(bytes)) return 0;
    const PaletteSource source = {.colors = parse_palette_file(bytes)};
    const int choice = bytes.back();
    const PaletteLayout layout = {
        .hottest = std::max(choice, 1), .keep_order = choice % 2 == 0, .blend = choice % 3 == 0};
    for (const Color color : lay_out_palette(source, layout)) require(color.alpha() == 255);
    return 0;
} catch (const BadContent& fault) {
    require(std::string_view(fault.what()).find('\n') == std::string_view::npos);
    return 0;
}
