#pragma once

#include "route.hpp"

#include <optional>

namespace emberfin::reef {

/// Flakes that sink until they are eaten or reach the bottom.
class Food {
public:
    static constexpr std::size_t most_flakes = 96;

    explicit Food(const Stage& stage);

    /// Drops a pinch. If there are too many flakes, the oldest go.
    void scatter(Point at);
    void sink();
    void draw(Frame& frame, double fraction) const;

    [[nodiscard]] bool empty() const { return flakes_.empty(); }
    [[nodiscard]] std::optional<Point> nearest(Point to) const;
    /// Removes a flake from inside `mouth`, if there is one, and says so.
    bool bite(const Box& mouth);

private:
    struct Flake {
        Point start;
        /// Makes it unlike the others.
        std::int64_t number = 0;
        int age = 0;
        Point at;
    };

    static Point position(const Flake& flake, double age);

    Stage stage_;
    Image picture_;
    std::vector<Flake> flakes_;
    std::int64_t dropped_ = 0;
};

/// Takes one fish off its route to chase food, and afterwards back to where the route has got to.
class Forager {
public:
    /// `length` is the fish's.
    explicit Forager(double length) : length_(length) {}

    /// One step. `on_route` is where the fish would now be, and `speed` its usual one.
    void update(const Pose& on_route, double speed, Food& food);

    /// Where the fish is, `fraction` of a step after the last update.
    [[nodiscard]] Pose pose(const Pose& on_route, double fraction) const;

    /// Exactly on its route: until there is food, `update` would change nothing that shows.
    [[nodiscard]] bool settled() const { return !away_ && slack_.x == 0 && slack_.y == 0; }

    /// What hurrying has added to the beats of its tail.
    [[nodiscard]] double extra_beats() const { return extra_beats_; }

private:
    void swim_towards(Point goal, double speed);
    [[nodiscard]] bool can_rejoin(const Pose& on_route) const;

    double length_;
    bool away_ = false;
    /// While away: at this step and the next.
    Pose now_;
    Pose next_;
    /// Forwards and down.
    Point velocity_;
    /// While back: how far from the route it still is. This fades.
    Point slack_;
    /// Steps until it wants another flake.
    int chewing_ = 0;
    double extra_beats_ = 0;
};

}  // namespace emberfin::reef
