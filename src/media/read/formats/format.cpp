#include "format.hpp"

#include "text.hpp"

#include <emberfin/image.hpp>

#include <array>
#include <memory>

namespace emberfin {
namespace {

/// Files that reach users under a .png or .jpg name, or that they expect to work.
struct ForeignFormat {
    std::size_t offset;
    std::string_view signature;
    std::string_view name;
};

constexpr std::array foreign_formats = {
    ForeignFormat{8, "WEBP", "a WebP picture"},   ForeignFormat{4, "ftyp", "an AVIF, HEIC or video file"},
    ForeignFormat{0, "II*", "a TIFF picture"},    ForeignFormat{0, {"MM\0*", 4}, "a TIFF picture"},
    ForeignFormat{0, "8BPS", "a Photoshop file"}, ForeignFormat{0, "<", "an SVG file or a web page"},
};

void expand_indices(SDL_Surface& surface, Raster& raster) {
    Palette palette;
    for (int i = 0; i < surface.format->palette->ncolors; ++i) {
        const SDL_Color entry = surface.format->palette->colors[i];
        palette.at(i) = rgba(entry.r, entry.g, entry.b, entry.a);
    }
    if (Uint32 key = 0; SDL_GetColorKey(&surface, &key) == 0) palette.at(key).argb &= 0xFFFFFF;
    for (int y = 0; y < surface.h; ++y) {
        const auto* indices = static_cast<const std::uint8_t*>(surface.pixels) + Size{surface.pitch, y}.area();
        std::transform(indices, indices + surface.w, raster.row(y).begin(), [&](int index) { return palette[index]; });
    }
}

/// With libjpeg, SDL2_image hands over a CMYK file's inverted inks as if they were blue, green, red and alpha.
Color from_inks(Color inks) {
    const auto light = [&](int ink) { return (ink * inks.alpha() + 127) / 255; };
    return rgb(light(inks.blue()), light(inks.green()), light(inks.red()));
}

}  // namespace

const PictureFormat* find_picture_format(ByteSpan bytes) {
    // TGA has no signature, so it comes last.
    for (const PictureFormat* format : {&png_format, &jpeg_format, &gif_format, &bmp_format, &pcx_format, &tga_format})
        if (format->recognises(bytes)) return format;
    return nullptr;
}

const PictureFormat& picture_format_of(ByteSpan bytes) {
    if (const PictureFormat* format = find_picture_format(bytes)) return *format;
    if (bytes.empty()) throw BadContent("the file is empty");
    for (const ForeignFormat& format : foreign_formats)
        if (has_text_at(bytes, format.offset, format.signature))
            throw BadContent("it is " + std::string(format.name) + "; save it as PNG or JPEG");
    throw BadContent("it is not a BMP, PNG, GIF, JPEG, PCX or TGA file");
}

Size checked_size(std::int64_t width, std::int64_t height) {
    const std::string stated = "it is " + std::to_string(width) + "x" + std::to_string(height) + " pixels";
    if (width < 1 || height < 1) throw BadContent("its header says that " + stated);
    if (std::max(width, height) > max_side || static_cast<std::size_t>(width * height) > largest_area.area())
        throw BadContent(stated + ", over the limit of " + std::to_string(max_side) + " a side and " +
                         to_text(largest_area) + " in area; scale it down");
    return {static_cast<int>(width), static_cast<int>(height)};
}

Raster decode_with_sdl(ByteSpan bytes, SDL_Surface* (*load)(SDL_RWops*)) {
    const auto failure = [] { return BadContent(std::string("it is damaged or of a rare kind: ") + SDL_GetError()); };
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> source(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(load(source.get()), SDL_FreeSurface);
    if (!surface) throw failure();
    Raster raster(checked_size(surface->w, surface->h));
    if (surface->format->format == SDL_PIXELFORMAT_INDEX8)
        expand_indices(*surface, raster);
    else if (SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                               SDL_PIXELFORMAT_ARGB8888, raster.pixels.data(), surface->w * 4) != 0)
        throw failure();
    if (load == IMG_LoadJPG_RW && surface->format->format == SDL_PIXELFORMAT_BGRA32)
        std::transform(raster.pixels.begin(), raster.pixels.end(), raster.pixels.begin(), from_inks);
    return raster;
}

void ignore_unused_alpha(Raster& raster) {
    std::vector<Color>& pixels = raster.pixels;
    if (std::all_of(pixels.begin(), pixels.end(), [](Color color) { return color.alpha() == 0; }))
        std::transform(pixels.begin(), pixels.end(), pixels.begin(), opaque);
}

}  // namespace emberfin
