#include "feeding.hpp"

#include "art.hpp"

namespace emberfin::reef {
namespace {

constexpr int flakes_in_a_pinch = 12;
constexpr double smelling_range = 900;
constexpr double slack_lost_in_a_step = 0.006;

double squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

}  // namespace

Food::Food(const Stage& stage) : stage_(stage), picture_(load_art("flake")) {
    flakes_.reserve(most_flakes);
}

void Food::scatter(Point at) {
    for (int count = 0; count < flakes_in_a_pinch; ++count) {
        if (flakes_.size() == most_flakes) flakes_.erase(flakes_.begin());
        flakes_.push_back({at, dropped_++, 0, at});
    }
}

void Food::sink() {
    for (Flake& flake : flakes_) flake.at = position(flake, ++flake.age);
    std::erase_if(flakes_, [&](const Flake& flake) { return flake.at.y > stage_.height() + 10; });
}

Point Food::position(const Flake& flake, double age) {
    const auto trait = [&](int which, double low, double high) {
        return blend(low, high, chance(flake.number, which));
    };
    const double spread = age / (age + 0.4 * second);
    const double flutter = 9 * sine(age / (trait(0, 2, 3) * second));
    return {flake.start.x + spread * trait(1, -190, 190) + flutter,
            flake.start.y + spread * trait(2, -70, 50) + age * trait(3, 22, 56) / second};
}

void Food::draw(Frame& frame, double fraction) const {
    for (const Flake& flake : flakes_) {
        const double age = flake.age + fraction;
        const double size = 13 + 6 * chance(flake.number, 4);
        const double tumble = 0.7 + 0.3 * sine(age / second + chance(flake.number, 5));
        stage_.show(frame, picture_, box_around(position(flake, age), size, size * tumble), flake.number % 2 == 0);
    }
}

std::optional<Point> Food::nearest(Point to) const {
    if (flakes_.empty()) return std::nullopt;
    return std::ranges::min_element(flakes_, {}, [&](const Flake& flake) { return squared_distance(flake.at, to); })
        ->at;
}

bool Food::bite(const Box& mouth) {
    const auto eaten = std::ranges::find_if(flakes_, [&](const Flake& flake) {
        // A pinch has time to be seen, even if it lands on a fish.
        return flake.age > second / 2 && mouth.holds(flake.at);
    });
    if (eaten == flakes_.end()) return false;
    flakes_.erase(eaten);
    return true;
}

void Forager::update(const Pose& on_route, double speed, Food& food) {
    slack_ = {slack_.x * (1 - slack_lost_in_a_step), slack_.y * (1 - slack_lost_in_a_step)};
    if (squared_distance(slack_, {}) < 1e-4) slack_ = {};
    now_ = away_ ? next_ : pose(on_route, 0);
    const Point mouth{now_.at.x + now_.facing() * length_ * 0.42, now_.at.y};
    chewing_ = std::max(chewing_ - 1, 0);
    if (chewing_ == 0 && food.bite(box_around(mouth, 16 + length_ * 0.2, 16 + length_ * 0.12)))
        chewing_ = static_cast<int>(1.5 * second);

    const std::optional<Point> flake = chewing_ == 0 ? food.nearest(mouth) : std::nullopt;
    if (!away_) {
        if (!flake || squared_distance(*flake, mouth) > smelling_range * smelling_range) return;
        away_ = true;
        velocity_ = {speed, 0};
    }
    if (flake) {
        swim_towards(*flake, 2.3 * speed);
    } else if (chewing_ > 0) {
        swim_towards({mouth.x + now_.facing() * 500, mouth.y}, speed);
    } else if (can_rejoin(on_route)) {
        away_ = false;
        slack_ = {now_.at.x - on_route.at.x, now_.at.y - on_route.at.y};
    } else {
        swim_towards(on_route.at, 1.6 * speed);
    }
    extra_beats_ = fraction_of(extra_beats_ + std::max(velocity_.x / speed - 1, 0.0) / second);
}

void Forager::swim_towards(Point goal, double speed) {
    const double ahead = (goal.x - now_.at.x) * now_.facing();
    const double below = goal.y - now_.at.y;
    // It slows down where it would otherwise arrive before it has climbed or dived far enough.
    const double haste = std::clamp(std::abs(ahead) / (2 * std::abs(below) + 1), 0.45, 1.0);
    velocity_ = {blend(velocity_.x, speed * haste, 0.04),
                 blend(velocity_.y, std::clamp(below / 25, -0.45 * speed, 0.45 * speed), 0.06)};

    next_ = now_;
    // A turn, once begun, is finished.
    if (now_.turning() || ahead < -0.2 * length_)
        next_.heading = std::min(now_.heading + 1.3 / turn_time, std::floor(now_.heading) + 1);
    next_.at = {now_.at.x + velocity_.x * next_.facing(), now_.at.y + velocity_.y};
}

bool Forager::can_rejoin(const Pose& on_route) const {
    return !now_.turning() && !on_route.turning() && now_.facing() * on_route.facing() > 0 &&
           squared_distance(now_.at, on_route.at) < 120 * 120;
}

Pose Forager::pose(const Pose& on_route, double fraction) const {
    if (away_)
        return {{blend(now_.at.x, next_.at.x, fraction), blend(now_.at.y, next_.at.y, fraction)},
                blend(now_.heading, next_.heading, fraction)};
    const double left = 1 - slack_lost_in_a_step * fraction;
    return {{on_route.at.x + slack_.x * left, on_route.at.y + slack_.y * left}, on_route.heading};
}

}  // namespace emberfin::reef
