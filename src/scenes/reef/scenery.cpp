#include "scenery.hpp"

#include "art.hpp"
#include "water.hpp"

#include <map>

namespace emberfin::reef {
namespace {

struct Placing {
    const char* art;
    Plane plane;
    /// Of its centre, as a part of the set's width.
    double across;
    /// From the bottom of the tank to that of the picture.
    double lift;
    /// Points to a pixel of the picture; negative to mirror it.
    double scale;
    /// As `Haze::amount`; negative for the shade of the foreground.
    double haze;
    double sway = 0;
};

// One set, from back to front. A wide tank gets several, side by side.
// clang-format off
constexpr std::array set = std::to_array<Placing>({
    {"low-reef",  Plane::far,    0.36, 268,  -0.40, 0.86},
    {"tall-reef", Plane::far,    0.73, 250,  -0.52, 0.82},
    {"outcrop",   Plane::far,    0.53, 250,   0.40, 0.76},
    {"kelp",      Plane::middle, 0.255, 215, -0.70, 0.66, 26},
    {"kelp",      Plane::middle, 0.83, 205,   0.80, 0.60, 30},
    {"sea-grass", Plane::middle, 0.435, 195,  0.42, 0.58, 9},
    {"sea-fan",   Plane::middle, 0.655, 235, -0.55, 0.50, 6},
    {"outcrop",   Plane::middle, 0.605, 160, -0.70, 0.44},
    {"kelp",      Plane::near,   0.955, 130, -1.05, 0.22, 30},
    {"kelp",      Plane::near,   0.02, 230,   0.92, 0.30, 28},
    {"sea-fan",   Plane::near,   0.80, 290,   0.95, 0.14, 10},
    {"sea-grass", Plane::near,   0.36,  95,  -0.80, 0.16, 16},
    {"tall-reef", Plane::near,   0.135, 10,   0.96, 0.10},
    {"low-reef",  Plane::near,   0.865, 0,    0.98, 0.10},
    {"anemone",   Plane::near,   0.645, 14,   0.84, 0.08, 10},
    {"sea-grass", Plane::front,  0.02, -90,  1.30, -0.55, 26},
    {"sea-grass", Plane::front,  0.975, -140, -1.35, -0.55, 26},
});
// clang-format on

constexpr double set_width = 1920;
/// The foot of a plant, and the stones round it, stay still.
constexpr double rooted_part = 0.2;
constexpr Color shade = rgb(0x042844);
constexpr std::array parallax{5.0, 11.0, 22.0, 46.0};

std::vector<Image> cut_into_strips(const Image& image, double sway) {
    // So thin that neighbours are about a point apart, and even, so that a backend can halve them.
    const int rows = 2 * std::clamp(static_cast<int>(0.22 * image.height() / sway), 2, 8);
    std::vector<Image> strips;
    for (int y = 0; y < image.height(); y += rows)
        strips.push_back(cropped(image, {0, y, image.width(), std::min(rows, image.height() - y)}));
    return strips;
}

Image at_its_distance(const Image& art, const Placing& placing, Color water) {
    const Haze haze{placing.haze < 0 ? shade : water, std::abs(placing.haze)};
    // Distance softens things, and a quarter of the pixels are quicker to draw.
    return hazed(placing.haze >= 0.5 ? halved(art) : art, haze);
}

}  // namespace

Scenery::Scenery(const Setup& setup, const Stage& stage, std::optional<Color> backdrop, Random& random)
    : stage_(stage),
      swell_(6 * second, setup.loop_steps),
      eddy_(3.4 * second, setup.loop_steps),
      drift_(24 * second, setup.loop_steps) {
    const int sets = std::max(static_cast<int>(stage.width() / set_width + 0.4), 1);
    const double width = stage.width() / sets;
    const double zoom = std::clamp(width / set_width, 0.72, 1.05);
    const bool mirrored = random.below(2) == 0;

    std::map<std::string, Image> loaded;
    for (const Placing& placing : set) {
        if (backdrop && placing.plane < Plane::near) continue;
        if (!loaded.contains(placing.art)) loaded.emplace(placing.art, load_art(placing.art));
        const Image& art = loaded.at(placing.art);
        const Image image = at_its_distance(art, placing, backdrop.value_or(Water::haze));
        const std::vector<Image> strips = placing.sway > 0 ? cut_into_strips(image, placing.sway) : std::vector{image};

        const double scale = std::abs(placing.scale) * zoom;
        const double lift = placing.plane < Plane::near ? placing.lift : placing.lift * zoom;
        const double bottom = stage.height() - lift + (backdrop ? 70 * zoom : 0);
        for (int number = 0; number < sets; ++number) {
            // So that no two sets are alike.
            const double stray = placing.plane < Plane::near ? 0.035 : 0.008;
            const double across = placing.across + between(random, -stray, stray);
            const double x = width * (number + (mirrored ? 1 - across : across));
            const double half = art.width() * scale / 2;
            props_.push_back({strips,
                              image.height(),
                              placing.plane,
                              {x - half, bottom - art.height() * scale, x + half, bottom},
                              mirrored != (placing.scale < 0),
                              placing.sway * zoom});
        }
    }
}

void Scenery::draw(Frame& frame, Plane plane, double time) const {
    const double shift = parallax[static_cast<std::size_t>(plane)] * drift_.swing(time, 0);
    for (const Prop& prop : props_)
        if (prop.plane == plane) draw(frame, prop, shift, time);
}

void Scenery::draw(Frame& frame, const Prop& prop, double shift, double time) const {
    const Box& box = prop.box;
    const auto y_of = [&](int row) { return blend(box.top, box.bottom, static_cast<double>(row) / prop.rows); };
    int row = 0;
    for (const Image& strip : prop.strips) {
        // The waves cross the tank and climb each plant.
        const double height = box.bottom - y_of(row);
        const double lead = -box.left / 1300 - height / 2000;
        const double bend = 0.8 * swell_.swing(time, lead) + 0.25 * eddy_.swing(time, 2 * lead);
        const double freedom = std::max(height / (box.bottom - box.top) - rooted_part, 0.0) / (1 - rooted_part);
        const double x = shift + prop.sway * bend * freedom * std::sqrt(freedom);
        stage_.show(frame, strip, {box.left + x, y_of(row), box.right + x, y_of(row + strip.height())}, prop.mirrored);
        row += strip.height();
    }
}

std::size_t Scenery::sprite_count() const {
    std::size_t count = 0;
    for (const Prop& prop : props_) count += prop.strips.size();
    return count;
}

}  // namespace emberfin::reef
