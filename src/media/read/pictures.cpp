#include <emberfin/pictures.hpp>

#include "color_key.hpp"
#include "input_file.hpp"
#include "text.hpp"

#include <SDL_image.h>

#include <cstring>

namespace emberfin {

Image decode_picture(std::span<const std::uint8_t> bytes, const std::string& name, ColorKey key, const Warn&) {
    using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;
    Surface surface(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1), SDL_FreeSurface);
    if (surface) surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    if (!surface) throw InputError("cannot read the picture " + in_quotes(name) + ": " + SDL_GetError());
    const Size size = {surface->w, surface->h};
    const auto* first = static_cast<const Color*>(surface->pixels);
    std::vector<Color> pixels(first, first + size.area());
    apply_color_key(pixels, key);
    return {size, std::move(pixels)};
}

Image load_picture(const std::filesystem::path& file, ColorKey key, const Warn& warn) {
    return decode_picture(read_input_file(file, "the picture", 512), to_text(file), key, warn);
}

}  // namespace emberfin
