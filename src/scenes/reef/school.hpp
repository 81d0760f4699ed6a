#pragma once

#include "feeding.hpp"
#include "figure.hpp"
#include "scenery.hpp"

namespace emberfin::reef {

/// All the fish. They come in companies: first some large ones that swim alone, then two shoals of small ones.
class School {
public:
    static constexpr int company = 60;

    /// Distant fish fade into `water`, if there is any.
    School(const Setup& setup, const Stage& stage, std::optional<Color> water, Random& random);

    void forage(Food& food, double time);
    void draw(Frame& frame, Plane plane, double time, double fraction) const;

    /// The most that one frame gets.
    [[nodiscard]] std::size_t sprite_count() const;

private:
    struct Fish {
        Route route;
        /// In a shoal, it follows the shared route this much later and this far aside.
        double lag = 0;
        Point aside;
        double size = 0;
        Rhythm beat;
        Rhythm bob;
        /// Sets its rhythms apart from the others'.
        double lead = 0;
        int figure = 0;
        /// Only the first few fish are lively, which keeps a crowd cheap: they beat their tails and take food.
        int lively = -1;

        [[nodiscard]] Pose on_route(double time) const;
    };

    Stage stage_;
    std::vector<Figure> figures_;
    /// By plane, from back to front.
    std::array<std::vector<Fish>, planes.size()> fish_;
    std::vector<Forager> foragers_;
};

}  // namespace emberfin::reef
