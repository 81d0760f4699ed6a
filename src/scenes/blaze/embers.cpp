#include "embers.hpp"

#include <cstdlib>

namespace emberfin {

Embers::Embers(const FireGrid& grid) : grid_(grid) {
    // More than the floor and the brush together ever keep alight.
    embers_.reserve(longest_life * (grid.width() / 256 + 3));
}

void Embers::launch(GridPoint place, Random& random, const Updraft& air) {
    const auto from_to = [&](int low, int high) { return low + random.below(high - low + 1); };
    const int life = std::min(40 + air.flame_rows(), longest_life);
    const int size = from_to(0, 16);
    // A braced list is evaluated in order.
    embers_.push_back({.place = place,
                       .swirl = {from_to(-300, 300), from_to(-260, 260)},
                       .turn = from_to(-22, 22),
                       .lightness = from_to(90, 170),
                       .radius = 125 + size * size * size / 32,
                       .steps_left = from_to(life / 2, life),
                       .twinkle = from_to(8, 30)});
}

void Embers::advance(const Updraft& air) {
    const int ring = 256 * grid_.width();
    for (Ember& ember : embers_) {
        const AirRow& row = air[std::clamp(ember.place.y / 256, 0, grid_.height() - 1)];
        // Turning one axis after the other keeps the vector's length without a sine.
        ember.swirl.x -= ember.swirl.y * ember.turn / 256;
        ember.swirl.y += ember.swirl.x * ember.turn / 256;
        // A circle would look mechanical, so now and then it turns the other way.
        if (ember.steps_left % (2 * ember.twinkle + 9) == 0) ember.turn = -ember.turn;
        ember.velocity = {row.drift * ember.lightness / cell_speed + ember.swirl.x,
                          row.rise * ember.lightness / cell_speed + ember.swirl.y};
        ember.place = {(ember.place.x + ember.velocity.x + ring) % ring, ember.place.y + ember.velocity.y};
        --ember.steps_left;
    }
    std::erase_if(embers_, [&](const Ember& ember) {
        return ember.steps_left <= 0 || ember.place.y > 256 * (grid_.height() + 8);
    });
}

Rect Embers::area() const {
    Rect area;
    for (const Ember& ember : embers_) {
        const Streak streak = streak_of(ember);
        const int top = std::max((streak.y + std::min(streak.tail_y, 0) - streak.radius) >> 8, 0);
        const int bottom =
            std::min((streak.y + std::max(streak.tail_y, 0) + streak.radius) >> 8, grid_.canvas().height - 1);
        area = enclose(area, {0, top, grid_.canvas().width, bottom + 1 - top});
    }
    return area.empty() ? Rect{} : area;
}

void Embers::draw(ByteMap& pixels) const {
    for (const Ember& ember : embers_) {
        const Streak streak = streak_of(ember);
        const int spots =
            std::min(2 * std::max(std::abs(streak.tail_x), std::abs(streak.tail_y)) / streak.radius + 1, 64);
        for (int i = 0; i < spots; ++i)
            stamp(pixels, streak.x + streak.tail_x * i / spots, streak.y + streak.tail_y * i / spots, streak.radius,
                  streak.index * (4 * spots - 3 * i) / (4 * spots));
    }
}

Embers::Streak Embers::streak_of(const Ember& ember) const {
    constexpr int exposure_steps = 2;
    constexpr int fading_steps = 40;
    const int twinkle = 130 + std::abs(ember.steps_left * ember.twinkle % 256 - 128);
    const int index = std::min(twinkle * std::min(ember.steps_left + 4, fading_steps) / fading_steps, 255);

    const int x = grid_.canvas_x(ember.place.x);
    const int y = grid_.canvas_y(ember.place.y);
    // A spot under a pixel wide would fall between the pixels. It is drawn that wide, and dimmer.
    const int radius = ember.radius * grid_.canvas().height / grid_.visible().height;
    const int drawn_radius = std::max(radius, 256);
    return {.x = x,
            .y = y,
            .tail_x = grid_.canvas_x(ember.place.x - exposure_steps * ember.velocity.x) - x,
            .tail_y = grid_.canvas_y(ember.place.y - exposure_steps * ember.velocity.y) - y,
            .radius = drawn_radius,
            .index = index * (radius + drawn_radius) / (2 * drawn_radius)};
}

void Embers::stamp(ByteMap& pixels, int x, int y, int radius, int index) const {
    const int left = std::max((x - radius + 255) >> 8, 0);
    const int right = std::min((x + radius) >> 8, grid_.canvas().width - 1);
    const int bottom = std::min((y + radius) >> 8, grid_.canvas().height - 1);
    const int per_radius = (1 << 24) / radius;
    for (int row = std::max((y - radius + 255) >> 8, 0); row <= bottom; ++row) {
        const int down = (256 * row - y) * per_radius >> 16;
        std::uint8_t* out = pixels[row];
        for (int column = left; column <= right; ++column) {
            const int across = (256 * column - x) * per_radius >> 16;
            const int glow = index * (65536 - across * across - down * down) >> 16;
            out[column] = static_cast<std::uint8_t>(std::max<int>(out[column], glow));
        }
    }
}

}  // namespace emberfin
