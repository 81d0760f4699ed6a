#include "figure.hpp"

namespace emberfin::reef {
namespace {

/// Parts at each end of a turn in which the fish is only narrowed, while its tail comes to rest.
constexpr int side_on_parts = 2;
/// How much of the body swings, and how far its tip does, in turns.
constexpr double swinging_part = 0.46;
constexpr double widest_swing = 0.16;
/// How far the top and the bottom of a slice move apart as it comes nearer. More would show steps between slices.
constexpr double perspective = 0.14;

}  // namespace

Figure::Figure(const Image& picture, int turn_side) : whole_(picture) {
    const double longer = std::max(picture.width(), picture.height());
    shape_ = {picture.width() / longer, picture.height() / longer};

    const int swinging_slices = std::clamp(picture.width() / 56, 2, most_sprites - 1);
    int right = picture.width();
    for (int left_over = swinging_slices; left_over >= 0; --left_over) {
        // Cuts in multiples of 4 keep the slices' pixels in line when a backend halves them.
        const int left = static_cast<int>(picture.width() * swinging_part * left_over / swinging_slices) / 4 * 4;
        if (left < right) slices_.push_back(cropped(picture, {left, 0, right - left, picture.height()}));
        right = left;
    }

    for (int part = 1; part < turn_parts; ++part)
        spreads_[part] = spread_in_turn(static_cast<double>(part) / turn_parts);
    const TurningBody body(reduced(picture, turn_side));
    for (int part = side_on_parts; part < turn_parts - side_on_parts; ++part)
        turn_views_.push_back(body.seen_in_turn((part + 0.5) / turn_parts));
}

Figure Figure::seen_through(Haze haze) const {
    Figure figure = *this;
    figure.whole_ = hazed(whole_, haze);
    for (Image& slice : figure.slices_) slice = hazed(slice, haze);
    for (Image& view : figure.turn_views_) view = hazed(view, haze);
    return figure;
}

void Figure::draw(Frame& frame, const Stage& stage, const Pose& pose, double size, Tail tail) const {
    const bool from_left = round_down(pose.heading) % 2 != 0;
    const double parts = fraction_of(pose.heading) * turn_parts;
    const int part = std::min(static_cast<int>(parts), turn_parts - 1);
    const double left = length(size) * blend(spreads_[part].left, spreads_[part + 1].left, parts - part);
    const double right = length(size) * blend(spreads_[part].right, spreads_[part + 1].right, parts - part);
    const double half_height = size * shape_.y / 2;
    const Box box{pose.at.x + (from_left ? -right : left), pose.at.y - half_height,
                  pose.at.x + (from_left ? -left : right), pose.at.y + half_height};

    const int view = part - side_on_parts;
    if (view >= 0 && view < std::ssize(turn_views_)) return stage.show(frame, turn_views_[view], box, from_left);

    const bool mirrored = from_left == (view < 0);
    if (tail.vigour == 0) return stage.show(frame, whole_, box, mirrored);
    tail.vigour *= 1 - std::min(parts, turn_parts - parts) / side_on_parts;
    draw_swimming(frame, stage, box, mirrored, tail);
}

void Figure::draw_swimming(Frame& frame, const Stage& stage, const Box& box, bool mirrored, Tail tail) const {
    const double backwards = mirrored ? box.right - box.left : box.left - box.right;
    double x = mirrored ? box.left : box.right;
    double along = 0;
    double nearer = 0;
    for (const Image& slice : slices_) {
        // A wave runs down the body and grows. A slice that swings out of the picture's plane looks narrower.
        const double length = static_cast<double>(slice.width()) / whole_.width();
        const double freedom = std::max(1 - (1 - along - length / 2) / swinging_part, 0.0);
        const double angle = tail.vigour * widest_swing * std::sqrt(freedom) * sine(tail.beats - 0.3 * freedom);
        const double next = x + backwards * length * cosine(angle);
        nearer += length * sine(angle) * freedom;
        const double growth = std::min(box.right - box.left, 2 * (box.bottom - box.top)) * perspective * nearer;
        stage.show(frame, slice, {std::min(x, next), box.top - growth, std::max(x, next), box.bottom + growth},
                   mirrored);
        x = next;
        along += length;
    }
}

}  // namespace emberfin::reef
