#include "color_key.hpp"

#include "backdrop.hpp"

#include <cmath>
#include <unordered_set>

namespace emberfin {
namespace {

/// The widest blur, in pixels, that is taken for an edge and not for shading.
constexpr int widest_edge = 24;
/// How far off the background, beyond its noise, resampling and dithering leave stray pixels.
constexpr int faintest_subject = 16;
/// Behind a pixel with this much alpha there is no more of the edge.
constexpr int mostly_solid = 192;
/// A pixel with this much alpha differs from its neighbour by shading only.
constexpr int solid = 240;

struct Point {
    int x;
    int y;

    friend bool operator==(Point, Point) = default;
};

struct EdgePixel {
    Point point;
    Color color;
};

/// A colour as its offset from the background's.
struct Offset {
    Offset(Color color, Color from)
        : red(color.red() - from.red()), green(color.green() - from.green()), blue(color.blue() - from.blue()) {}

    [[nodiscard]] int dot(Offset other) const { return red * other.red + green * other.green + blue * other.blue; }
    [[nodiscard]] int strength() const { return dot(*this); }

    int red;
    int green;
    int blue;
};

/// Parts a subject from its backdrop.
class Cutout {
public:
    Cutout(Raster& raster, Backdrop backdrop) : raster_(raster), backdrop_(backdrop), parts_(raster.pixels.size()) {
        const Part alike = backdrop.is_key_color ? Part::background : Part::like_background;
        std::transform(raster.pixels.begin(), raster.pixels.end(), parts_.begin(), [=](Color color) {
            return color_distance(color, backdrop.color) <= backdrop.tolerance ? alike : Part::subject;
        });
        const auto [width, height] = raster.size;
        for (int x = 0; x < width; ++x) flood({{x, 0}, {x, height - 1}});
        for (int y = 0; y < height; ++y) flood({{0, y}, {width - 1, y}});
    }

    void apply() {
        const auto outline = outline_colors();
        // A picture of one colour, with or without specks, is all subject.
        if (std::none_of(outline.begin(), outline.end(), [](auto pixel) { return pixel.color.alpha() > 0; }) &&
            std::find(parts_.begin(), parts_.end(), Part::subject) == parts_.end())
            return;
        for (const auto& [point, color] : outline) raster_.row(point.y)[point.x] = color;
        std::transform(parts_.begin(), parts_.end(), raster_.pixels.begin(), raster_.pixels.begin(),
                       [](Part part, Color color) { return part == Part::background ? clear : color; });
    }

private:
    enum class Part : std::uint8_t { background, like_background, subject, outline };
    using Outline = std::span<const EdgePixel>;

    Part& part(int x, int y) { return parts_[raster_.index(x, y)]; }

    /// Calls `visit(x, y)` for `centre` and its neighbours in the picture.
    template <class Visit> void around(Point centre, Visit visit) const {
        for (int y = std::max(centre.y - 1, 0); y <= std::min(centre.y + 1, raster_.size.height - 1); ++y)
            for (int x = std::max(centre.x - 1, 0); x <= std::min(centre.x + 1, raster_.size.width - 1); ++x)
                visit(x, y);
    }

    /// Makes background of all that is like it and joined to a seed, a run at a time. It does not cross diagonals,
    /// so an outline one pixel thin holds it back.
    void flood(std::vector<Point> seeds) {
        const auto is_open = [](Part part) { return part == Part::like_background; };
        while (!seeds.empty()) {
            const auto [x, y] = seeds.back();
            seeds.pop_back();
            Part* row = &part(0, y);
            if (!is_open(row[x])) continue;
            Part* first = std::find_if_not(std::reverse_iterator(row + x), std::reverse_iterator(row), is_open).base();
            Part* end = std::find_if_not(row + x, row + raster_.size.width, is_open);
            std::fill(first, end, Part::background);
            for (const int next_y : {y - 1, y + 1}) {
                if (next_y < 0 || next_y >= raster_.size.height) continue;
                Part* next_row = &part(0, next_y);
                Part* next_end = next_row + (end - row);
                Part* run = std::find_if(next_row + (first - row), next_end, is_open);
                for (; run != next_end; run = std::find_if(std::find_if_not(run, next_end, is_open), next_end, is_open))
                    seeds.push_back({static_cast<int>(run - next_row), next_y});
            }
        }
    }

    /// What the pixels of the subject's edge become. They stay as they are if the edge is hard.
    std::vector<EdgePixel> outline_colors() {
        std::vector<EdgePixel> outline;
        std::vector<Point> layer = outermost_layer();
        if (layer.empty()) return outline;
        const int width = edge_width(layer);
        for (int depth = 0; depth < width; ++depth) {
            for (const Point point : layer) outline.push_back({point, unblended(point, width - depth)});
            if (depth == 0 && !is_soft(outline)) {
                for (auto& [point, color] : outline) color = raster_.at(point.x, point.y);
                break;
            }
            layer = layer_behind(std::span(outline).last(layer.size()));
        }
        return outline;
    }

    /// Marks the subject's pixels that have background beside, above or below them.
    std::vector<Point> outermost_layer() {
        const auto [width, height] = raster_.size;
        std::vector<Point> layer;
        for (int y = 0; y < height; ++y) {
            Part* row = &part(0, y);
            const Part* above = &part(0, std::max(y - 1, 0));
            const Part* below = &part(0, std::min(y + 1, height - 1));
            for (int x = 0; x < width; ++x) {
                if (row[x] == Part::background) continue;
                if (above[x] == Part::background || below[x] == Part::background ||
                    row[std::max(x - 1, 0)] == Part::background ||
                    row[std::min(x + 1, width - 1)] == Part::background) {
                    row[x] = Part::outline;
                    layer.push_back({x, y});
                }
            }
        }
        return layer;
    }

    /// Marks the subject's pixels next to those of `layer` that the background shows through.
    std::vector<Point> layer_behind(Outline layer) {
        std::vector<Point> behind;
        for (const auto& [point, color] : layer)
            if (color.alpha() < mostly_solid)
                around(point, [&](int x, int y) {
                    if (part(x, y) == Part::background || part(x, y) == Part::outline) return;
                    part(x, y) = Part::outline;
                    behind.push_back({x, y});
                });
        return behind;
    }

    /// Along a smoothed edge many pixels are more background than subject, and they come in many shades. Along a hard
    /// edge there are next to none, or only those of a drawn outline.
    [[nodiscard]] bool is_soft(Outline layer) const {
        std::size_t faint = 0;
        std::unordered_set<std::uint32_t> shades;
        for (const auto& [point, color] : layer) {
            if (color.alpha() >= 128) continue;
            ++faint;
            shades.insert(raster_.at(point.x, point.y).argb);
        }
        return shades.size() > 3 && faint > layer.size() / (backdrop_.tolerance == 0 ? 6 : 50);
    }

    [[nodiscard]] Offset offset_at(int x, int y) const { return {raster_.at(x, y), backdrop_.color}; }

    /// Whether `pixel` could be `full` blended with the background.
    [[nodiscard]] bool could_be_blend(Offset pixel, Offset full) const {
        // Thin outlines, and JPEG's blurring of hue, take a blend well off the line between its two colours.
        const double slack = 0.4 * std::sqrt(pixel.strength()) + 4 + backdrop_.tolerance;
        const double along = std::max(pixel.dot(full), 0);
        return pixel.strength() - along * along / full.strength() <= slack * slack;
    }

    /// Moves `point` up the slope that leads away from the background, to the subject's colour that it is a blend of.
    /// Stopping where the slope levels off spares a pale band along the subject's edge. Returns the steps taken.
    int climb(Point& point, int most_steps) const {
        for (int steps = 0; steps < most_steps; ++steps) {
            const Point from = point;
            const Offset here = offset_at(from.x, from.y);
            int strongest = here.strength() * 17 / 16;
            around(from, [&](int x, int y) {
                const Offset next = offset_at(x, y);
                if (next.strength() <= strongest || !could_be_blend(here, next)) return;
                strongest = next.strength();
                point = {x, y};
            });
            if (point == from) return steps;
        }
        return most_steps;
    }

    /// How many pixels deep smoothing, enlarging or JPEG has carried the background into the subject.
    [[nodiscard]] int edge_width(const std::vector<Point>& layer) const {
        const int usual = percentile(layer, 60, [&](Point point) { return climb(point, widest_edge); });
        // A margin for the wider half of the edge, and for JPEG's colour, which is twice as coarse as its brightness.
        return std::max(usual, 1) + (backdrop_.tolerance == 0 ? usual / 2 : 1 + usual / 4);
    }

    /// The colour and alpha that, drawn over the background, come closest to a pixel at most `reach` from the subject.
    [[nodiscard]] Color unblended(Point point, int reach) const {
        const Color color = raster_.at(point.x, point.y);
        climb(point, reach + 1);
        const Color source = raster_.at(point.x, point.y);
        // With nothing stronger near it, a faint speck is noise.
        if (color_distance(source, backdrop_.color) <= 2 * backdrop_.tolerance + faintest_subject) return clear;
        const Offset pixel(color, backdrop_.color);
        const Offset full(source, backdrop_.color);
        const int alpha = 255 * pixel.dot(full) / full.strength();
        if (alpha <= backdrop_.tolerance) return clear;
        if (alpha >= solid) return color;
        return rgba(source.red(), source.green(), source.blue(), alpha);
    }

    Raster& raster_;
    Backdrop backdrop_;
    std::vector<Part> parts_;
};

}  // namespace

bool clear_color(Raster& raster, Color key) {
    bool found = false;
    for (Color& color : raster.pixels)
        if (opaque(color) == opaque(key)) {
            color = clear;
            found = true;
        }
    return found;
}

void clear_background(Raster& raster) {
    if (std::any_of(raster.pixels.begin(), raster.pixels.end(), [](Color color) { return color.alpha() != 255; }))
        return;
    if (const auto backdrop = find_backdrop(raster)) Cutout(raster, *backdrop).apply();
}

}  // namespace emberfin
