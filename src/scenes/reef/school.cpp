#include "school.hpp"

#include <map>

namespace emberfin::reef {
namespace {

struct Species {
    const char* art;
    /// Its length in the near plane.
    double size;
};

constexpr std::array species = std::to_array<Species>({{"clownfish", 165},
                                                       {"blue-tang", 230},
                                                       {"moorish-idol", 235},
                                                       {"yellow-tang", 185},
                                                       {"emperor-angelfish", 255},
                                                       {"copperband", 200},
                                                       {"anthias", 88},
                                                       {"green-anthias", 88}});
constexpr int large_species = 6;
constexpr double own_picture_size = 215;

/// The places in a company at which its two shoals begin.
constexpr int first_shoal = 14;
constexpr int second_shoal = 36;
constexpr int most_lively = 4 * School::company;

/// What distance does to the fish of each plane.
struct Distance {
    double scale;
    double haze;
    /// Keeps them above their part of the sea bed.
    double clearance;
};

constexpr std::array distances = std::to_array<Distance>({{0.42, 0.52, 330}, {0.66, 0.17, 270}, {1, 0, 150}});

/// What the fish of that number is.
struct Role {
    Plane plane;
    bool in_shoal;
    /// In its shoal: the first, 0, chooses the route.
    int rank;
    /// Among our species, or the user's pictures.
    int kind;
};

Role role_of(int number, int own_pictures) {
    const int place = number % School::company;
    Role role{};
    if (place < first_shoal) {
        // Every species comes near once before the distance fills up.
        const int turn = number / School::company + place;
        const Plane plane = place < 6 ? Plane::near : place % 2 == 0 ? Plane::middle : Plane::far;
        role = {plane, false, 0, (place < 6 ? turn : turn + turn / 12) % large_species};
    } else if (place < second_shoal) {
        role = {Plane::middle, true, place - first_shoal, large_species};
    } else {
        role = {Plane::far, true, place - second_shoal, large_species + 1};
    }
    // A shoal is of one kind, unless there are too many pictures for the large fish to show them all.
    const int leader = number - role.rank + (role.plane == Plane::far ? 1 : 0);
    if (own_pictures > 0) role.kind = (role.in_shoal && own_pictures <= first_shoal ? leader : number) % own_pictures;
    return role;
}

/// Makes each figure when a fish first needs it.
class Wardrobe {
public:
    Wardrobe(std::span<const Image> own_pictures, int turn_side, std::optional<Color> water,
             std::vector<Figure>& figures)
        : own_pictures_(own_pictures), turn_side_(turn_side), water_(water), figures_(figures) {}

    /// Its index in the list.
    int figure_for(int kind, Plane plane) {
        if (!water_) plane = Plane::near;
        if (const auto found = made_.find({kind, plane}); found != made_.end()) return found->second;
        if (plane == Plane::near) {
            figures_.emplace_back(picture_of(kind), turn_side_);
        } else {
            const int clear_view = figure_for(kind, Plane::near);
            const Haze haze{water_.value_or(black), distances[static_cast<std::size_t>(plane)].haze};
            figures_.push_back(figures_[clear_view].seen_through(haze));
        }
        return made_[{kind, plane}] = static_cast<int>(figures_.size()) - 1;
    }

private:
    /// A figure holds its picture several times over, so detail that no window would show is dropped first.
    [[nodiscard]] Image picture_of(int kind) const {
        if (own_pictures_.empty()) return load_art(species[kind].art);
        return reduced(own_pictures_[kind], std::max(4 * turn_side_, 400));
    }

    std::span<const Image> own_pictures_;
    int turn_side_;
    std::optional<Color> water_;
    std::vector<Figure>& figures_;
    std::map<std::pair<int, Plane>, int> made_;
};

/// Enough for a fish's size on the canvas, but less where many pictures would take long to turn.
int turn_side_for(double zoom, int pictures) {
    return static_cast<int>(std::clamp(256 * zoom, 256.0, 1024.0) / std::sqrt(std::max(pictures / 8.0, 1.0))) + 1;
}

/// A sunflower's spiral, which fills an oval evenly.
Point place_in_shoal(int rank, double scale) {
    const double radius = std::sqrt(rank + 0.5) * scale;
    return {66 * radius * cosine(rank * 0.382), 33 * radius * sine(rank * 0.382)};
}

Route new_route(const Stage& stage, const Role& role, int loop_steps, Random& random) {
    const Distance& distance = distances[static_cast<std::size_t>(role.plane)];
    const double top = std::min(role.in_shoal ? 190.0 : 110.0, stage.height() / 2);
    const double bottom = std::max(stage.height() - distance.clearance - (role.in_shoal ? 90 : 0), top);
    // A loop may be too short to bring back a fish that it has put out of sight.
    const double margin = loop_steps > 0 ? std::min(60.0, stage.width() / 2) : -90;
    const double speed =
        (role.in_shoal ? between(random, 170, 200) : between(random, 85, 135)) * distance.scale / second;
    return {{margin, top, stage.width() - margin, bottom}, speed, loop_steps, random};
}

}  // namespace

School::School(const Setup& setup, const Stage& stage, std::optional<Color> water, Random& random) : stage_(stage) {
    const int count = setup.options.integer("count");
    const double zoom = setup.options.number("fish-size");
    const std::span<const Image> pictures = setup.options.sprites("sprite");
    const int own_pictures = static_cast<int>(pictures.size());
    Wardrobe wardrobe(pictures, turn_side_for(zoom * stage.scale(), std::min(own_pictures, count)), water, figures_);

    for (int number = 0; number < count; ++number) {
        const Role role = role_of(number, own_pictures);
        std::vector<Fish>& plane = fish_[static_cast<std::size_t>(role.plane)];
        const double scale = distances[static_cast<std::size_t>(role.plane)].scale;
        const double size = pictures.empty() ? species[role.kind].size
                            : role.in_shoal  ? species.back().size
                                             : own_picture_size;

        // A braced list is evaluated in order, so every compiler draws the same random numbers for the same fields.
        Fish fish{.route = role.rank > 0 ? plane.back().route : new_route(stage, role, setup.loop_steps, random),
                  .aside = {},
                  .size = size * scale * zoom * between(random, 0.86, 1.1),
                  .beat = {between(random, 0.85, 1.15) * (role.in_shoal ? 0.5 : 0.95) * second, setup.loop_steps},
                  .bob = {between(random, 3, 5) * second, setup.loop_steps},
                  .lead = random.unit(),
                  .figure = wardrobe.figure_for(role.kind, role.plane)};
        if (role.in_shoal) {
            fish.lag = between(random, 0, 0.8) * second;
            fish.aside = place_in_shoal(role.rank, scale * std::min(zoom, 2.0));
        }
        if (number < most_lively) {
            fish.lively = number;
            foragers_.emplace_back(figures_[fish.figure].length(fish.size));
        }
        plane.push_back(fish);
    }
}

Pose School::Fish::on_route(double time) const {
    Pose pose = route.at(time - lag);
    const double wander = 4 * route.speed();
    pose.at.x += aside.x + 1.5 * wander * bob.swing(time, 7 * lead);
    pose.at.y += aside.y + wander * bob.swing(time, lead);
    return pose;
}

void School::forage(Food& food, double time) {
    if (food.empty() && std::ranges::all_of(foragers_, &Forager::settled)) return;
    // The food falls too near for the far fish.
    for (const Plane plane : {Plane::near, Plane::middle}) {
        for (const Fish& fish : fish_[static_cast<std::size_t>(plane)]) {
            if (fish.lively < 0) break;
            foragers_[fish.lively].update(fish.on_route(time), fish.route.speed(), food);
        }
    }
}

void School::draw(Frame& frame, Plane plane, double time, double fraction) const {
    // The lively fish come first in the list, and belong in front.
    const std::vector<Fish>& list = fish_[static_cast<std::size_t>(plane)];
    for (std::size_t left = list.size(); left > 0; --left) {
        const Fish& fish = list[left - 1];
        Pose pose = fish.on_route(time);
        Figure::Tail tail;
        if (fish.lively >= 0) {
            const Forager& forager = foragers_[fish.lively];
            pose = forager.pose(pose, fraction);
            tail = {fish.beat.turns(time) + fish.lead + forager.extra_beats(), fish.beat.reach()};
        }
        figures_[fish.figure].draw(frame, stage_, pose, fish.size, tail);
    }
}

std::size_t School::sprite_count() const {
    std::size_t count = foragers_.size() * (Figure::most_sprites - 1);
    for (const std::vector<Fish>& plane : fish_) count += plane.size();
    return count;
}

}  // namespace emberfin::reef
