#pragma once

#include "byte_map.hpp"
#include "grid.hpp"
#include "updraft.hpp"

#include <emberfin/random.hpp>

#include <vector>

namespace emberfin {

/// Sparks that ride up out of the fire, circle, twinkle and die.
class Embers {
public:
    /// In steps.
    static constexpr int longest_life = 170;

    explicit Embers(const FireGrid& grid);

    /// Sets off the sparks that one step gives, at places that `place(random)` chooses: `rate` in a thousand steps.
    template <class Place> void scatter(int rate, Random& random, const Updraft& air, Place place) {
        for (int count = (rate + random.below(1000)) / 1000; count > 0; --count) launch(place(random), random, air);
    }

    void advance(const Updraft& air);

    /// The whole rows of the canvas that they light.
    [[nodiscard]] Rect area() const;
    void draw(ByteMap& pixels) const;

private:
    /// Distances are in 256ths of a cell.
    struct Ember {
        GridPoint place = {};
        GridPoint velocity = {};
        /// A velocity that turns by `turn` 256ths of a radian each step, on top of the air's.
        GridPoint swirl = {};
        int turn = 0;
        /// In 256ths of the air's speed.
        int lightness = 0;
        int radius = 0;
        int steps_left = 0;
        /// In 256ths of a twinkle for each step.
        int twinkle = 0;
    };

    /// An ember as the canvas shows it: a spot that is smeared back along its path. In 256ths of a pixel.
    struct Streak {
        int x = 0;
        int y = 0;
        int tail_x = 0;
        int tail_y = 0;
        int radius = 0;
        int index = 0;
    };

    void launch(GridPoint place, Random& random, const Updraft& air);
    [[nodiscard]] Streak streak_of(const Ember& ember) const;
    void stamp(ByteMap& pixels, int x, int y, int radius, int index) const;

    FireGrid grid_;
    std::vector<Ember> embers_;
};

}  // namespace emberfin
