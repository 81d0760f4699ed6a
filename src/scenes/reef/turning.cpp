#include "turning.hpp"

#include "maths.hpp"

#include <utility>

namespace emberfin::reef {
namespace {

/// The part of a turn by which the tail follows the head.
constexpr double tail_lag = 0.5;
/// In body lengths: half the body's thickness, and how far from the tail's tip it starts to swell.
constexpr double half_thickness = 0.095;
constexpr double tail_length = 0.22;

struct Vertebra {
    /// In body lengths from the middle.
    double x = 0;
    /// How much of the thickness here shows as width.
    double breadth = 0;
};

/// The `segments` + 1 joints of the spine, from the tail to the nose.
std::vector<Vertebra> spine_in_turn(double turn, int segments) {
    std::vector<Vertebra> spine;
    double x = 0;
    for (int joint = 0; joint <= segments; ++joint) {
        const double behind = 1 - static_cast<double>(joint) / segments;
        const double angle = std::clamp(turn * (1 + tail_lag) - tail_lag * behind * behind, 0.0, 1.0) / 2;
        spine.push_back({x, sine(angle)});
        x += cosine(angle) / segments;
    }
    const double middle = (spine[segments / 2].x + spine[(segments + 1) / 2].x) / 2;
    for (Vertebra& vertebra : spine) vertebra.x -= middle;
    return spine;
}

/// The thickness along a body from 0 at its rear to 1 at its nose: a teardrop, at most 1.
double plumpness(double along) {
    return along <= 0 || along >= 1 ? 0 : 2.1 * along * (1 - along * along * along);
}

/// One row of the new picture, filled from front to back with stretches of skin, each counted by what it covers.
class Scanline {
public:
    explicit Scanline(int width) : sums_(width) {}

    /// Does nothing unless `left` < `right`.
    void add_behind(float left, float right, const TurningBody::Skin& skin) {
        if (left >= right) return;
        left = std::max(left, 0.0F);
        right = std::min(right, static_cast<float>(std::ssize(sums_)));
        for (int x = static_cast<int>(left); left < right; left = static_cast<float>(++x)) {
            Sum sum = sums_[x];
            const float part = std::min((std::min(right, static_cast<float>(x + 1)) - left) * skin.opacity, 1 - sum[3]);
            for (std::size_t channel = 0; channel < sum.size(); ++channel) sum[channel] += part * skin.color[channel];
            sums_[x] = sum;
        }
    }

    /// Writes the row, and starts the next.
    void finish(Color* row) {
        for (Sum& sum : sums_) {
            const float share = 1 / (sum[3] + 1e-6F);
            const auto byte = [](float value) {
                return static_cast<std::uint32_t>(static_cast<int>(2 * value + 1) >> 1);
            };
            *row++ = {byte(sum[3] * 255) << 24 | byte(sum[0] * share) << 16 | byte(sum[1] * share) << 8 |
                      byte(sum[2] * share)};
            sum = {};
        }
    }

private:
    /// Of `Skin::color`, so the last is how much of the pixel is covered.
    using Sum = std::array<float, 4>;

    std::vector<Sum> sums_;
};

}  // namespace

Spread spread_in_turn(double turn) {
    constexpr int segments = 64;
    const std::vector<Vertebra> spine = spine_in_turn(turn, segments);
    Spread spread{0, 0};
    for (int joint = 0; joint <= segments; ++joint) {
        // A row that ends short of the nose is at its thickest further back, so allow for the most everywhere.
        const double body =
            joint > tail_length * segments ? half_thickness * spine[joint].breadth * spine[joint].breadth : 0;
        spread = {std::min(spread.left, spine[joint].x - body), std::max(spread.right, spine[joint].x + body)};
    }
    return spread;
}

TurningBody::TurningBody(const Image& side_view) : size_(side_view.size()) {
    skin_.reserve(size_.area());
    for (int y = 0; y < size_.height; ++y) {
        // The flanks meet inside the soft edge, which would otherwise be stretched into a gap between them.
        const auto row = side_view.row(y);
        int nose = size_.width - 1;
        while (nose > 0 && row[nose].alpha() < 240) --nose;
        const double rear = tail_length * size_.width;
        const double off_centre = ((y + 0.5) / size_.height - 0.52) / 0.37;
        const double thickness = half_thickness * std::max(1 - off_centre * off_centre, 0.0);
        for (int x = 0; x < size_.width; ++x) {
            const auto real = [](auto value) { return static_cast<float>(value); };
            skin_.push_back({{real(row[x].red()), real(row[x].green()), real(row[x].blue()), 1},
                             real(row[x].alpha()) / 255,
                             real(thickness * plumpness((x - rear) / std::max(nose - rear, 1.0)))});
        }
    }
}

Image TurningBody::seen_in_turn(double turn) const {
    const Spread spread = spread_in_turn(turn);
    const Size size{static_cast<int>((spread.right - spread.left) * size_.width) + 1, size_.height};
    const double scale = size.width / (spread.right - spread.left);
    std::vector<std::array<float, 2>> joints;
    for (const Vertebra& vertebra : spine_in_turn(turn, size_.width))
        joints.push_back(
            {static_cast<float>((vertebra.x - spread.left) * scale), static_cast<float>(vertebra.breadth * scale)});

    std::vector<Color> pixels(size.area());
    Scanline line(size.width);
    for (int y = 0; y < size.height; ++y) {
        // The head is nearest. Skin that faces away runs backwards, and so adds nothing.
        float near_flank = joints.back()[0];
        float far_flank = near_flank;
        for (int x = size_.width - 1; x >= 0; --x) {
            const Skin& skin = skin_[y * size_.width + x];
            const auto [spine, breadth] = joints[x];
            const float near_end = std::exchange(near_flank, spine - skin.swell * breadth);
            const float far_end = std::exchange(far_flank, spine + skin.swell * breadth);
            if (skin.opacity == 0) continue;
            line.add_behind(near_flank, near_end, skin);
            line.add_behind(far_end, far_flank, skin);
        }
        line.finish(&pixels[y * size.width]);
    }
    return {size, std::move(pixels)};
}

}  // namespace emberfin::reef
