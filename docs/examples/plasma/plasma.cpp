#include <emberfin/emberfin.hpp>

#include <cmath>

using namespace emberfin;

// The pixels are drawn once. All the movement is in the palette.
class Plasma : public Scene {
public:
    explicit Plasma(const Setup& setup) : period_(setup.loop_steps > 0 ? setup.loop_steps : 240) {
        for (int y = 0; y < setup.canvas.height; ++y)
            for (int x = 0; x < setup.canvas.width; ++x) {
                const double waves = std::sin(x / 53.0) + std::sin(y / 41.0) + std::sin(std::hypot(x - 200, y) / 47);
                pixels_.push_back(static_cast<std::uint8_t>(std::lround(64 * waves)));
            }
    }

    void update(const Input& /*input*/) override { step_ = (step_ + 1) % period_; }

    void draw(Frame& frame, float /*fraction*/) const override {
        frame.layer = {.pixels = pixels_.data(), .pitch = frame.canvas.width, .area = whole(frame.canvas)};
        for (int index = 0; index < 256; ++index) {
            const int glow = std::abs((index + 256 * step_ / period_) % 256 * 2 - 255);
            frame.layer->palette[index] = rgb(glow * 3 / 2, glow * glow / 280, 120 - glow / 4);
        }
    }

private:
    std::vector<std::uint8_t> pixels_;
    int period_;
    int step_ = 0;
};

int main(int argc, char** argv) {
    const SceneInfo plasma{.name = "plasma", .loop_seconds = 4, .create = create_scene<Plasma>};
    return run(argc, argv, {.name = "plasma", .version = "1.0", .scenes = {plasma}});
}
