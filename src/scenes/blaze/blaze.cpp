// The flame, remastered. Three sheets of heat rise through eddies on a coarse grid (sheet.hpp), are lit and cut to
// shape at the canvas's resolution (painter.hpp), and get a figure and embers on top. All of it is integer arithmetic.
//
// Nothing in it remembers more than `warm_up_steps`, and all its chance is looked up by the step's place in a period.
// That alone makes a loop exact.

#include "chance.hpp"
#include "embers.hpp"
#include "figure.hpp"
#include "fuel.hpp"
#include "painter.hpp"
#include "scenes.hpp"
#include "shared_options.hpp"

#include <cmath>

namespace emberfin {
namespace {

/// Three days, for a fire that was not asked to loop.
constexpr int longest_period = 1 << 24;

/// Height and wind are kept in thousandths.
constexpr int least_height = 50;

/// In a thousand steps.
constexpr int embers_per_column = 3;
constexpr int embers_from_brush = 500;

int thousandths(double value) {
    return static_cast<int>(std::lround(value * 1000));
}

std::optional<BurningFigure> figure_of(const Setup& setup, const FireGrid& grid) {
    const std::optional<Image> picture = setup.options.picture("burn");
    return picture ? std::optional(BurningFigure(*picture, grid)) : std::nullopt;
}

class Blaze final : public Scene {
public:
    explicit Blaze(const Setup& setup)
        : palette_(setup.options.palette("palette")),
          height_(thousandths(setup.options.number("height"))),
          wind_(thousandths(setup.options.number("wind"))),
          period_(setup.loop_steps > 0 ? setup.loop_steps : longest_period),
          chance_(setup.seed),
          grid_(setup.canvas),
          figure_(figure_of(setup, grid_)),
          fuel_(grid_, figure_),
          air_(grid_, fuel_.base()),
          sheets_{FlameSheet(grid_, air_, chance_[0], period_), FlameSheet(grid_, air_, chance_[1], period_),
                  FlameSheet(grid_, air_, chance_[2], period_)},
          embers_(grid_),
          painter_(grid_) {}

    void update(const Input& input) override {
        step_ = (step_ + 1) % period_;
        Random random = chance_[sheet_count][step_].random();
        steer(input);
        fuel_.burn_down();
        paint(input, random);
        for (FlameSheet& sheet : sheets_) sheet.advance(step_, air_, fuel_);
        embers_.scatter(embers_per_column * grid_.width(), random, air_,
                        [&](Random& chosen) { return fuel_.random_place(chosen); });
        embers_.advance(air_);
    }

    void draw(Frame& frame, float /*fraction*/) const override {
        const Rect lit =
            enclose(enclose(painter_.area_of(sheets_), embers_.area()), figure_ ? figure_->area() : Rect{});
        ByteMap& pixels = painter_.paint(sheets_, lit);
        embers_.draw(pixels);
        if (figure_) figure_->draw(pixels);
        frame.background = palette_[0];
        frame.layer = {pixels[lit.y] + lit.x, pixels.size.width, lit, palette_};
    }

    void take_over(const Scene& before) override {
        height_ = static_cast<const Blaze&>(before).height_;
        wind_ = static_cast<const Blaze&>(before).wind_;
    }

private:
    void steer(const Input& input) {
        const auto push = [&](Key less, Key more) { return int{input.held(more)} - int{input.held(less)}; };
        height_ = std::clamp(height_ + 8 * push(Key::down, Key::up), least_height, 1000);
        wind_ = std::clamp(wind_ + 16 * push(Key::left, Key::right), -1000, 1000);
        // Above a figure there is less room.
        const int room = grid_.visible().height * (figure_ ? 2 : 5) / 5;
        air_.set(room * height_ / 1000, wind_);
    }

    void paint(const Input& input, Random& random) {
        if (!input.held(Key::mouse_left)) return brush_.reset();
        // A drag may leave the window by any distance. A canvas's length away, it is well out of sight.
        const auto pixel = [](float place, int side) {
            return static_cast<int>(std::clamp(place, static_cast<float>(-side), static_cast<float>(2 * side)));
        };
        const Size canvas = grid_.canvas();
        const GridPoint to =
            grid_.under(pixel(input.pointer().x, canvas.width), pixel(input.pointer().y, canvas.height));
        fuel_.paint(brush_.value_or(to), to);
        embers_.scatter(embers_from_brush, random, air_, [&](Random&) { return to; });
        brush_ = to;
    }

    Palette palette_;
    int height_;
    int wind_;
    int period_;
    int step_ = 0;
    /// Where the mouse was a step ago, during a drag.
    std::optional<GridPoint> brush_;
    Chance chance_;
    FireGrid grid_;
    std::optional<BurningFigure> figure_;
    Fuel fuel_;
    Updraft air_;
    FlameSheets sheets_;
    Embers embers_;
    /// Painting waits for `draw`, so that steps which nobody sees cost little.
    mutable FirePainter painter_;
};

}  // namespace

SceneInfo blaze_scene() {
    using Kind = Option::Kind;
    return {
        .name = "blaze",
        .summary = "The flame remastered: tongues of fire and embers at any size",
        .moves_between_steps = false,
        .warm_up_steps = std::max(Updraft::memory_steps(), Embers::longest_life),
        .loop_seconds = 4,
        .follows_window = true,
        .options =
            {palette_option("ember", 240),
             {.name = "height",
              .help = "How far the flames reach, as a fraction of the canvas",
              .initial = "0.75",
              .min = least_height / 1000.0,
              .max = 1},
             {.name = "wind", .help = "Bends the flames left (below 0) or right", .initial = "0", .min = -1, .max = 1},
             {.name = "burn", .kind = Kind::picture, .help = "A logo or a title to set alight"}},
        .create = create_scene<Blaze>,
    };
}

}  // namespace emberfin
