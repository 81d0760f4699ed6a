#include "shared_options.hpp"

#include <algorithm>

namespace emberfin {

Option palette_option(const std::string& initial, int hottest) {
    return {.name = "palette",
            .kind = Option::Kind::palette,
            .help = "The colours of the fire",
            .initial = initial,
            .max = static_cast<double>(hottest)};
}

std::vector<Option> aquarium_options(int count, const std::string& background,
                                     std::function<Image(const Image&)> prepare_sprite) {
    using Kind = Option::Kind;
    return {
        {.name = "count", .kind = Kind::integer, .help = "How many fish", .initial = std::to_string(count), .max = 1e6},
        {.name = "fish-size", .help = "Multiplies the size of each fish", .initial = "1", .min = 0.001, .max = 100},
        {.name = "background", .kind = Kind::backdrop, .help = "What the fish swim in front of", .initial = background},
        {.name = "sprite",
         .kind = Kind::sprites,
         .help = "Your own fish, facing right",
         .prepare = std::move(prepare_sprite)},
    };
}

Sprite covering(const Image& picture, Size canvas) {
    const double scale = std::max(static_cast<double>(canvas.width) / picture.width(),
                                  static_cast<double>(canvas.height) / picture.height());
    const double width = picture.width() * scale;
    const double height = picture.height() * scale;
    return {&picture,
            {static_cast<float>((canvas.width - width) / 2), static_cast<float>((canvas.height - height) / 2),
             static_cast<float>(width), static_cast<float>(height)}};
}

}  // namespace emberfin
