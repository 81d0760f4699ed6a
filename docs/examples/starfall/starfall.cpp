// A tiny game: catch the falling stars with the arrow keys or the mouse. After three misses the night fades to black,
// and Enter or a click starts again.

#include <emberfin/emberfin.hpp>

#include <algorithm>
#include <cmath>
#include <string_view>

using namespace emberfin;

namespace {

/// Text as a keyed picture: `#` is the colour, `+` a darker shade of it, and a dot the key.
Image sprite_from(std::initializer_list<std::string_view> rows, Color color) {
    const Size size{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
    return make_image(size, [&](int x, int y) {
        const char letter = rows.begin()[y][x];
        return letter == '.' ? clear : letter == '#' ? color : mix(color, black, 1, 3);
    });
}

class Starfall : public Scene {
public:
    explicit Starfall(const Setup& setup)
        : width_(static_cast<float>(setup.canvas.width)),
          floor_(static_cast<float>(setup.canvas.height) - 16),
          interval_(setup.options.integer("interval")),
          random_(setup.seed) {
        // Indices 0 to 63 are the sky from the zenith down, 64 a far star, and 65 the hills.
        for (int y = 0; y < setup.canvas.height; ++y)
            for (int x = 0; x < setup.canvas.width; ++x) {
                const bool hill = setup.canvas.height - y < 30 + 9 * std::sin(x / 31.0) + 5 * std::sin(x / 13.0);
                const int sky = random_.below(400) == 0 ? 64 : 64 * y / setup.canvas.height;
                night_.push_back(static_cast<std::uint8_t>(hill ? 65 : sky));
            }
    }

    void update(const Input& input) override {
        light_ = std::clamp(light_ + (lives_ > 0 ? 1 : -1), 0, full_light);
        if (lives_ > 0) {
            steer(input);
            drop_stars();
        } else if (input.pressed(Key::enter) || input.pressed(Key::mouse_left)) {
            lives_ = 3;
            score_ = 0;
            stars_.clear();
        }
    }

    void draw(Frame& frame, float /*fraction*/) const override {
        frame.layer = {.pixels = night_.data(), .pitch = frame.canvas.width, .area = whole(frame.canvas)};
        Palette& palette = frame.layer->palette;
        for (int index = 0; index < 64; ++index) palette[index] = mix(rgb(0x0A0A30), rgb(0x8A4A80), index, 63);
        palette[64] = rgb(0xB0B8E0);
        palette[65] = rgb(0x101828);
        for (Color& color : palette) color = mix(black, color, light_, full_light);

        const auto put = [&](const Image& image, float x, float y) {
            const auto width = static_cast<float>(2 * image.width());
            frame.sprites.push_back({&image, {x - width / 2, y, width, static_cast<float>(2 * image.height())}});
        };
        for (const PointF star : stars_) put(star_, star.x, star.y);
        put(basket_, basket_x_, floor_);
        for (int life = 0; life < lives_; ++life) put(heart_, 10 + 12 * static_cast<float>(life), 4);
        for (int point = 0; point < score_; ++point) put(star_, width_ - 10 - 5 * static_cast<float>(point), 4);
    }

private:
    static constexpr int full_light = 40;

    void steer(const Input& input) {
        if (input.held(Key::left)) basket_x_ -= 3;
        if (input.held(Key::right)) basket_x_ += 3;
        if (input.pointer() != pointer_) basket_x_ = input.pointer().x;
        pointer_ = input.pointer();
        basket_x_ = std::clamp(basket_x_, 0.0F, width_);
    }

    void drop_stars() {
        step_ = (step_ + 1) % interval_;
        if (step_ == 0) stars_.push_back({width_ * static_cast<float>(random_.unit()), -10});
        for (PointF& star : stars_) star.y += 1 + static_cast<float>(score_) / 20;
        if (stars_.empty() || stars_.front().y < floor_ - 4) return;
        if (std::abs(stars_.front().x - basket_x_) < 16)
            ++score_;
        else
            --lives_;
        stars_.erase(stars_.begin());
    }

    Image star_ = sprite_from({"..#..", "#####", ".###.", ".#+#.", "#...#"}, rgb(0xFFE060));
    Image heart_ = sprite_from({"##.##", "#####", ".###.", "..#.."}, rgb(0xFF5070));
    Image basket_ = sprite_from({"#...........#", "#############", ".+#+#+#+#+#+.", "..+#+#+#+#+.."}, rgb(0xD09050));
    float width_;
    float floor_;
    int interval_;
    Random random_;
    std::vector<std::uint8_t> night_;
    std::vector<PointF> stars_;
    PointF pointer_;
    float basket_x_ = width_ / 2;
    int step_ = 0;
    int light_ = 0;
    int lives_ = 3;
    int score_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    const Option interval{.name = "interval",
                          .kind = Option::Kind::integer,
                          .help = "Steps from one star to the next",
                          .initial = "70",
                          .min = 1,
                          .max = 600};
    const SceneInfo game{.name = "starfall",
                         .summary = "Catch the stars with the arrow keys or the mouse",
                         .layers = Layers::both,
                         .moves_between_steps = false,
                         .warm_up_steps = 200,
                         .canvas = {320, 200},
                         .options = {interval},
                         .create = create_scene<Starfall>};
    return run(argc, argv, {.name = "starfall", .version = "1.0", .scenes = {game}});
}
