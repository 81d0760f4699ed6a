#include "draw_scene.hpp"

#include "text.hpp"

#include <cmath>
#include <cstdlib>
#include <stdexcept>

namespace emberfin {
namespace {

/// Far beyond any canvas, and small enough that no later product overflows.
constexpr float max_coordinate = 1e9F;

[[noreturn]] void reject(const SceneInfo& info, const std::string& mistake) {
    throw std::invalid_argument("the scene " + in_quotes(info.name) + " drew " + mistake);
}

void check_layer(const IndexedLayer& layer, const SceneInfo& info, Size canvas) {
    const Rect area = layer.area;
    if (info.layers == Layers::sprites) reject(info, "an 8-bit layer that its SceneInfo::layers does not declare");
    if (area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0 || area.width > canvas.width - area.x ||
        area.height > canvas.height - area.y)
        reject(info, "a layer of " + to_text(area.size()) + " at (" + std::to_string(area.x) + ", " +
                         std::to_string(area.y) + "), which is not inside the " + to_text(canvas) + " canvas");
    if (area.empty()) return;
    if (layer.pixels == nullptr) reject(info, "a layer with no pixels");
    if (std::abs(layer.pitch) < area.width)
        reject(info, "a layer whose pitch, " + std::to_string(layer.pitch) + ", is less than its width, " +
                         std::to_string(area.width));
}

void check_sprites(const std::vector<Sprite>& sprites, const SceneInfo& info) {
    if (info.layers == Layers::indexed && !sprites.empty())
        reject(info, "sprites that its SceneInfo::layers does not declare");
    for (const Sprite& sprite : sprites) {
        const auto name = [&] { return "sprite " + std::to_string(&sprite - sprites.data()); };
        const RectF area = sprite.area;
        if (sprite.image == nullptr) reject(info, name() + " with no image");
        // Written so that NaN fails.
        if (!(std::abs(area.x) + std::abs(area.y) + std::abs(area.width) + std::abs(area.height) <= max_coordinate))
            reject(info, name() + " with a coordinate that is NaN, infinite or over " + to_text(max_coordinate));
        if (area.width < 0 || area.height < 0)
            reject(info, name() + " with a negative size; set `mirrored` to flip it");
    }
}

}  // namespace

void draw_scene(const Scene& scene, const SceneInfo& info, Size canvas, float fraction, Frame& frame) {
    frame.canvas = canvas;
    frame.background = black;
    frame.layer.reset();
    frame.sprites.clear();
    scene.draw(frame, fraction);

    if (frame.canvas != canvas) reject(info, "a frame whose canvas it had changed");
    if (frame.layer) check_layer(*frame.layer, info, canvas);
    if (frame.layer && frame.layer->area.empty()) frame.layer.reset();
    check_sprites(frame.sprites, info);
}

}  // namespace emberfin
