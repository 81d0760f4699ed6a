#include "ripples.hpp"

#include "stage.hpp"

namespace emberfin::reef {
namespace {

constexpr int meshes = 5;
constexpr int side = 128;

/// One point for each mesh, with a border of wrapped copies.
constexpr int border = 2;
using Centres = std::array<std::array<Point, meshes + 2 * border>, meshes + 2 * border>;

/// Each centre goes round a small circle in one cycle.
Centres centres_at(double turns, int salt) {
    Centres centres;
    for (int y = -border; y < meshes + border; ++y) {
        for (int x = -border; x < meshes + border; ++x) {
            const std::int64_t mesh = wrapped(y, meshes) * meshes + wrapped(x, meshes);
            const double angle = turns + chance(mesh, salt);
            centres[y + border][x + border] = {x + 0.2 + 0.6 * chance(mesh, salt + 1) + 0.17 * cosine(angle),
                                               y + 0.2 + 0.6 * chance(mesh, salt + 2) + 0.17 * sine(angle)};
        }
    }
    return centres;
}

/// Bright where the two nearest centres are equally far, and brightest at the knots, where a third is too.
float light_at(Point point, const Centres& centres) {
    std::array nearest{9.0, 9.0, 9.0};
    const int column = static_cast<int>(round_down(point.x)) + border;
    const int row = static_cast<int>(round_down(point.y)) + border;
    for (int y = row - 1; y <= row + 1; ++y) {
        for (int x = column - 1; x <= column + 1; ++x) {
            const Point away{centres[y][x].x - point.x, centres[y][x].y - point.y};
            const double squared = away.x * away.x + away.y * away.y;
            nearest = {std::min(nearest[0], squared), std::min(nearest[1], std::max(nearest[0], squared)),
                       std::min(nearest[2], std::max(nearest[1], squared))};
        }
    }
    const double line = 1 / (1 + 11 * (nearest[1] - nearest[0]));
    const double knot = 1 / (1 + 3 * (nearest[2] - nearest[0]));
    return static_cast<float>(std::min(line * line * (0.5 + 1.3 * knot), 1.0));
}

}  // namespace

Ripples::Ripples(Random& random) {
    const int salt = new_salt(random);
    const std::array moments{centres_at(0, salt), centres_at(1.0 / 3, salt), centres_at(2.0 / 3, salt)};
    tile_.reserve(Size{side, side}.area());
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            // Straight edges would look like paving.
            const double across = static_cast<double>(x) / side;
            const double down = static_cast<double>(y) / side;
            const Point bent{across * meshes + 0.13 * sine(4 * down + across) + 0.04 * sine(9 * down - 3 * across),
                             down * meshes + 0.13 * sine(4 * across - down) + 0.04 * sine(9 * across + 2 * down)};
            tile_.push_back({light_at(bent, moments[0]), light_at(bent, moments[1]), light_at(bent, moments[2])});
        }
    }
}

Ripples::Light Ripples::at(double x, double y) const {
    constexpr double texels = static_cast<double>(side) / meshes;
    const auto column = static_cast<int>(round_down(x * texels));
    const auto row = static_cast<int>(round_down(y * texels));
    const auto across = static_cast<float>(fraction_of(x * texels));
    const auto down = static_cast<float>(fraction_of(y * texels));
    Light light{};
    const auto add = [&](int right, int below, float weight) {
        const Light& texel = tile_[((row + below) & (side - 1)) * side + ((column + right) & (side - 1))];
        for (std::size_t moment = 0; moment < light.size(); ++moment) light[moment] += weight * texel[moment];
    };
    add(0, 0, (1 - across) * (1 - down));
    add(1, 0, across * (1 - down));
    add(0, 1, (1 - across) * down);
    add(1, 1, across * down);
    return light;
}

}  // namespace emberfin::reef
