#include "bubbles.hpp"

#include "art.hpp"

namespace emberfin::reef {
namespace {

constexpr double release_period = 0.2 * second;
/// In points a step. Large bubbles are the fast ones.
constexpr double slowest = 105 / second;
constexpr double fastest = 165 / second;

}  // namespace

Bubbles::Bubbles(const Stage& stage, int loop_steps, Random& random)
    : stage_(stage),
      picture_(load_art("bubble")),
      release_(release_period, loop_steps),
      cycle_(loop_steps == 0 ? 1 << 30 : round_down(release_.turns(loop_steps) + 0.5)) {
    // A loop of a few steps would release them so fast that they formed a pipe.
    if (release_.reach() < 0.5) return;
    in_flight_ = static_cast<int>(release_.turns((stage.height() + 40) / slowest)) + 1;
    const int vents = std::max(static_cast<int>(stage.width() / 900), 1);
    for (int vent = 0; vent < vents; ++vent)
        vents_.push_back({stage.width() * (vent + between(random, 0.25, 0.65)) / vents, new_salt(random)});
}

void Bubbles::draw(Frame& frame, double time) const {
    const double releases = release_.turns(time);
    for (const Vent& vent : vents_) {
        for (int earlier = 0; earlier < in_flight_; ++earlier) {
            const std::int64_t number = wrapped(round_down(releases) - earlier, cycle_);
            const auto trait = [&](int which) { return chance(number, vent.salt + which); };
            // They come in bursts.
            if (trait(0) > 0.25 + chance(number / 8, vent.salt + 1)) continue;

            const double age = (fraction_of(releases) + earlier) / release_.turns(1);
            const double bulk = trait(2) * trait(2) * trait(2);
            const double risen = age * blend(slowest, fastest, bulk);
            const double size = blend(6, 24, bulk) * (0.8 + risen / (2 * stage_.height())) * ease(0, 60, risen);
            const double wobble = sine(age / (1.3 * second) + trait(3));
            const Point at{vent.x + 5 * wobble + (trait(4) - 0.5) * 3 * std::sqrt(risen) + 16 * sine(risen / 700),
                           stage_.height() - 170 - risen};
            stage_.show(frame, picture_, box_around(at, size * (1 + 0.06 * wobble), size * (1 - 0.06 * wobble)));
        }
    }
}

}  // namespace emberfin::reef
