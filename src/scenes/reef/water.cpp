// The palette holds two tables, and pixels are dithered between their entries.
//
//   Water: 32 levels of brightness, each in 6 phases. A phase brightens and dims in its turn, so light travels along
//          any run of phases: slowly across the shafts, and quickly in the top levels, which only the surface uses.
//   Sand:  a pixel holds 2 bits for each of the three moments of the ripples' light, and the palette fades from one
//          moment to the next.

#include "water.hpp"

#include "ripples.hpp"

namespace emberfin::reef {
namespace {

constexpr int levels = 32;
constexpr int phases = 6;
constexpr int first_sand = levels * phases;

constexpr Color sand_in_shade = rgb(0x86B4B0);
constexpr Color sand_in_sun = rgb(0xFFFFE4);

// In points from the horizon. The dunes are opaque where the layer changes from water to sand, and hide the edge.
constexpr double dunes_top = -50;
constexpr double shore = 30;
constexpr double surface_depth = 230;

Color mixed(Color from, Color to, double part) {
    return mix(from, to, static_cast<int>(std::clamp(part, 0.0, 1.0) * 1024), 1024);
}

Color water_color(double level) {
    constexpr std::array every_fourth{rgb(0x05285C), rgb(0x084480), rgb(0x0D629C), rgb(0x1380B4), rgb(0x1F9EC8),
                                      rgb(0x3ABAD8), rgb(0x68D4E4), rgb(0xA8ECF0), rgb(0xF4FFFC)};
    const double at = std::clamp(level / 4, 0.0, 7.999);
    const auto below = static_cast<std::size_t>(at);
    return mixed(every_fourth[below], every_fourth[below + 1], fraction_of(at));
}

/// The place on the sea bed, in meshes of the ripples, that perspective shows at a point.
Point on_sea_bed(const Stage& stage, Point point) {
    const double nearness = point.y - stage.horizon() + 130;
    return {(point.x - stage.width() / 2) * 2.3 / nearness, 2700 / nearness};
}

/// The level and the phase of the water at any point.
class Sunlight {
public:
    Sunlight(const Stage& stage, const Ripples& ripples, Random& random)
        : stage_(stage),
          ripples_(ripples),
          sun_(stage.width() * between(random, 0.36, 0.64)),
          salt_(new_salt(random)) {}

    std::array<float, 2> operator()(Point point) const {
        const double depth = point.y / std::max(stage_.horizon(), 1.0);
        const double aside = (point.x - sun_) / (0.3 * stage_.width() + 150);
        const double glow = 1 / (1 + aside * aside + depth * depth);
        const double bearing = (point.x - sun_) / (point.y + 0.35 * stage_.width());
        const double shaft = 0.65 * noise(bearing * 9, salt_) + 0.35 * noise(bearing * 27, salt_ + 1);

        double level = 5.2 + 5.5 * (1 - depth) + 7.5 * glow + (shaft - 0.4) * 6.5 * glow * ease(1.15, 0.1, depth);
        double phase = bearing * 5 + 1.5 * noise(bearing * 7, salt_ + 2);
        if (point.y < surface_depth) {
            const double nearness = surface_depth + 70 - point.y;
            const Ripples::Light light = ripples_.at((point.x - sun_) * 1.25 / nearness, 1500 / nearness);
            const double shown = ease(surface_depth, 0, point.y);
            level += shown * (1 + (light[0] + light[1] + light[2]) * (2 + 6 * glow));
            phase += shown * (light[0] - light[2]) * 0.9;
        }
        if (point.y > stage_.horizon() - 400) level -= ridge(point, 330, salt_ + 3) + ridge(point, 190, salt_ + 6);
        return {static_cast<float>(std::clamp(level, 0.01, levels - 1.01)), static_cast<float>((phase + 64) * phases)};
    }

private:
    /// How much a far ridge darkens the water: most at its crest, as its foot is lost in haze.
    [[nodiscard]] double ridge(Point point, double height, int salt) const {
        const double outline = 0.72 * noise(point.x / 310, salt) + 0.2 * noise(point.x / 80, salt + 1) +
                               0.08 * noise(point.x / 26, salt + 2);
        const double above_horizon = stage_.horizon() - point.y;
        return 1.1 * ease(8, -8, above_horizon - height * outline) * ease(-60, height * 0.6, above_horizon);
    }

    const Stage& stage_;
    const Ripples& ripples_;
    double sun_;
    int salt_;
};

/// Thresholds with no pattern and no clumps: random values, ranked by how far each stands above its neighbours.
class Dither {
public:
    static constexpr int side = 64;

    Dither() {
        const auto value = [](int x, int y) { return chance(wrapped(x, side), wrapped(y, side)); };
        std::vector<std::pair<double, int>> ranking;
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                ranking.emplace_back(
                    4 * value(x, y) - value(x - 1, y) - value(x + 1, y) - value(x, y - 1) - value(x, y + 1),
                    y * side + x);
        std::ranges::sort(ranking);
        for (int rank = 0; rank < side * side; ++rank) {
            const int pixel = ranking[rank].second;
            thresholds_[pixel / side][pixel % side] = static_cast<float>(rank) / (side * side);
        }
    }

    /// The thresholds of up to 8 pixels, from an `x` that is a multiple of their number. Each channel has its own.
    [[nodiscard]] const float* at(int x, int y, int channel) const {
        return &thresholds_[(y + 21 * channel) % side][(x + 24 * channel) % side];
    }

private:
    std::array<std::array<float, side>, side> thresholds_{};
};

/// Samples `field` at every `Stride`th pixel, interpolates between, and has `index_of` join the dithered channels.
template <int Stride, class Field, class IndexOf>
void paint_row(std::span<std::uint8_t> row, int y, const Stage& stage, const Dither& dither, const Field& field,
               IndexOf index_of) {
    const auto sample = [&](int x) { return field({(x + 0.5) / stage.scale(), (y + 0.5) / stage.scale()}); };
    const int width = static_cast<int>(row.size());
    auto left = sample(0);
    for (int x = 0; x < width; x += Stride) {
        const auto right = sample(x + Stride);
        std::array<std::array<int, Stride>, left.size()> channels;
        for (int channel = 0; channel < std::ssize(channels); ++channel) {
            const float* thresholds = dither.at(x, y, channel);
            const float slope = (right[channel] - left[channel]) / Stride;
            for (int at = 0; at < Stride; ++at)
                channels[channel][at] =
                    static_cast<int>(left[channel] + slope * static_cast<float>(at) + thresholds[at]);
        }
        for (int at = 0; at < std::min(Stride, width - x); ++at)
            row[x + at] = static_cast<std::uint8_t>(index_of(channels, at));
        left = right;
    }
}

std::vector<std::uint8_t> paint_pixels(Size canvas, const Stage& stage, Random& random) {
    const Ripples ripples(random);
    const Sunlight sunlight(stage, ripples, random);
    const auto caustics = [&](Point point) {
        const Point bed = on_sea_bed(stage, point);
        Ripples::Light light = ripples.at(bed.x, bed.y);
        for (float& moment : light) moment = 0.001F + moment * 2.99F;
        return light;
    };
    const auto water = [](const auto& channels, int at) { return channels[0][at] * phases + channels[1][at] % phases; };
    const auto sand = [](const auto& moments, int at) {
        return first_sand + moments[0][at] + 4 * moments[1][at] + 16 * moments[2][at];
    };

    const Dither dither;
    std::vector<std::uint8_t> pixels(canvas.area());
    for (int y = 0; y < canvas.height; ++y) {
        const auto row = std::span(pixels).subspan(Size{canvas.width, y}.area(), canvas.width);
        if (y / stage.scale() < stage.horizon() + shore)
            paint_row<8>(row, y, stage, dither, sunlight, water);
        else
            paint_row<4>(row, y, stage, dither, caustics, sand);
    }
    return pixels;
}

Image paint_dunes(const Stage& stage, Random& random) {
    const int salt = new_salt(random);
    const double height = stage.height() - stage.horizon() - dunes_top;
    const Size size{static_cast<int>(stage.width() / 6) + 1, static_cast<int>(height / 2)};
    return make_image(size, [&](int x, int y) {
        const double below = dunes_top + (y + 0.5) * height / size.height;
        const Point point{(x + 0.5) * stage.width() / size.width, stage.horizon() + below};
        const Point bed = on_sea_bed(stage, point);
        const double swell = noise(point.x / 330, salt);
        const double dune = sine(bed.y * 0.33 + noise(bed.x * 0.4 + bed.y * 0.2, salt + 1));
        const double furrow = sine(bed.y * 2.6 + bed.x * 0.5 + 1.4 * noise(bed.x * 1.3 + bed.y, salt + 2));
        const double aside = 2 * point.x / stage.width() - 1;
        const double near = ease(-30, 270, below + 30 * swell);
        const double lit = near * (0.8 + 0.1 * dune + 0.13 * furrow * near - 0.4 * aside * aside);
        const Color color = lit < 0.45 ? mixed(Water::haze, rgb(0x5AA8B4), lit / 0.45)
                                       : mixed(rgb(0x5AA8B4), rgb(0xF0DCA8), (lit - 0.45) / 0.55);
        const double alpha = ease(dunes_top + 30 * swell, shore - 8, below) - 0.52 * ease(shore + 4, 220, below);
        return rgba(color.red(), color.green(), color.blue(), static_cast<int>(alpha * 255));
    });
}

}  // namespace

Water::Water(const Setup& setup, const Stage& stage, Random& random)
    : stage_(stage),
      pixels_(paint_pixels(setup.canvas, stage, random)),
      dunes_(paint_dunes(stage, random)),
      shafts_(8 * second, setup.loop_steps),
      waves_(2.4 * second, setup.loop_steps),
      caustics_(2 * second, setup.loop_steps) {}

void Water::draw(Frame& frame, double time) const {
    frame.layer = {pixels_.data(), frame.canvas.width, whole(frame.canvas), palette_at(time)};
    stage_.show(frame, dunes_, {0, stage_.horizon() + dunes_top, stage_.width(), stage_.height()});
}

Palette Water::palette_at(double time) const {
    Palette palette;
    for (int phase = 0; phase < phases; ++phase) {
        const double shaft = shafts_.swing(time, static_cast<double>(phase) / phases);
        const double wave = waves_.swing(time, static_cast<double>(phase) / phases);
        for (int level = 0; level < levels; ++level)
            palette[level * phases + phase] =
                water_color(level + 1.1 * ease(5, 17, level) * shaft + 3 * ease(17, 28, level) * wave);
    }

    std::array<double, 3> weights{};
    for (int moment = 0; moment < 3; ++moment) {
        const double rise = (1 + caustics_.swing(time, moment / 3.0)) / 2;
        weights[moment] = rise * rise / 3;
    }
    for (int bits = 0; bits < 64; ++bits) {
        const double light = (bits & 3) * weights[0] + (bits >> 2 & 3) * weights[1] + (bits >> 4) * weights[2];
        palette[first_sand + bits] = mixed(sand_in_shade, sand_in_sun, 1.25 * light);
    }
    return palette;
}

}  // namespace emberfin::reef
