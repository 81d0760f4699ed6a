#pragma once

#include "stage.hpp"

#include <emberfin/scene.hpp>

#include <optional>

namespace emberfin::reef {

/// From back to front. In each, the scenery is drawn and then the fish.
enum class Plane { far, middle, near, front };
inline constexpr std::array planes{Plane::far, Plane::middle, Plane::near, Plane::front};

/// Rocks, corals and swaying plants.
class Scenery {
public:
    /// With a `backdrop` colour there is no sea bed to stand on, so all stands on the canvas's lower edge.
    Scenery(const Setup& setup, const Stage& stage, std::optional<Color> backdrop, Random& random);

    void draw(Frame& frame, Plane plane, double time) const;

    /// The most that one frame gets.
    [[nodiscard]] std::size_t sprite_count() const;

private:
    struct Prop {
        /// From the top down. Sprites cannot bend, so a plant is a pile of thin strips that slide; a rock is one.
        std::vector<Image> strips;
        int rows = 0;
        Plane plane = Plane::far;
        Box box;
        bool mirrored = false;
        /// How far its tip moves.
        double sway = 0;
    };

    void draw(Frame& frame, const Prop& prop, double shift, double time) const;

    Stage stage_;
    std::vector<Prop> props_;
    Rhythm swell_;
    Rhythm eddy_;
    /// The eye drifts from side to side, which slides near planes across far ones.
    Rhythm drift_;
};

}  // namespace emberfin::reef
