#include "texture_painter.hpp"

#include "atlas.hpp"
#include "placement.hpp"
#include "row_kernels.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace emberfin {
namespace {

/// The widest stores are twice as fast when they do not straddle these.
struct alignas(64) CacheLine {
    static constexpr std::size_t size = 16;
    std::array<Pixel, size> pixels;
};

/// Two opposite sides of a quad, on the target and in the texture.
struct Sides {
    std::array<float, 2> position;
    std::array<float, 2> texture;
};

/// Half a pixel of a much reduced image can reach outside the texture, which SDL refuses. That side then moves inwards,
/// though never as far as the pixel's centre.
Sides kept_inside(Sides sides, float texture_per_pixel) {
    for (const std::size_t side : {0U, 1U}) {
        const float inside = std::clamp(sides.texture[side], 0.0F, 1.0F);
        sides.position[side] += (inside - std::exchange(sides.texture[side], inside)) / texture_per_pixel;
    }
    return sides;
}

/// Quads lie on whole pixels, so which pixels they cover does not depend on the device's rounding.
inline Sides sides_of(const Axis& axis, int viewport_start, float corner, float texel) {
    const float start = corner + axis.first - axis.step / 2;
    const float from = start * texel;
    const float to = (start + axis.step * static_cast<float>(axis.end - axis.begin)) * texel;
    const Sides sides{{static_cast<float>(viewport_start + axis.begin), static_cast<float>(viewport_start + axis.end)},
                      {from, to}};
    return std::min(from, to) >= 0 && std::max(from, to) <= 1 ? sides : kept_inside(sides, axis.step * texel);
}

inline Quad quad_of(const Axis& across, const Axis& down, Rect viewport, PointF corner, PointF texel) {
    const Sides x = sides_of(across, viewport.x, corner.x, texel.x);
    const Sides y = sides_of(down, viewport.y, corner.y, texel.y);
    const auto vertex = [&](int i, int j) { return Vertex{x.position[i], y.position[j], x.texture[i], y.texture[j]}; };
    return {vertex(0, 0), vertex(1, 0), vertex(0, 1), vertex(1, 1)};
}

/// Where `length` canvas pixels from `start` land.
Axis axis_of(CanvasAxis canvas, int start, int length) {
    const int begin = canvas.pixel_at(start);
    const double step = static_cast<double>(canvas.canvas) / canvas.viewport;
    return {begin, canvas.pixel_at(start + length), static_cast<float>((begin + 0.5) * step - start) + tie_break,
            static_cast<float>(step)};
}

}  // namespace

class TexturePainter::State {
public:
    explicit State(TextureDevice& device) : device_(device), atlas_(device), quads_(Texture::max_quads) {}

    void paint(const Frame& frame, View view, Size target) {
        const Rect viewport = viewport_for(frame.canvas, target, view.scaling);
        device_.clear(viewport, {premultiplied(frame.background) | black.argb});
        if (frame.layer) paint_layer(*frame.layer, frame.canvas, viewport, view.filter);
        paint_sprites(frame, viewport, view.filter);
    }

private:
    /// A canvas that is larger than the device's textures goes through in pieces.
    void paint_layer(const IndexedLayer& layer, Size canvas, Rect viewport, Filter filter) {
        const Size piece_size{std::min(canvas.width, atlas_.max_image_side()),
                              std::min(canvas.height, atlas_.max_image_side())};
        // An unscaled layer is sampled only at its texels' centres, and without a border its rows stay aligned.
        const int border = viewport.size() == canvas ? 0 : 1;
        const Size bordered_size{piece_size.width + 2 * border, piece_size.height + 2 * border};
        const Size texture_size = device_.texture_size_for(bordered_size);
        if (texture_size != layer_texture_size_) {
            layer_texture_ = device_.create_texture(texture_size, Texture::Use::layer);
            layer_texture_size_ = texture_size;
        }
        staging_.resize(bordered_size.area() / CacheLine::size + 1);
        Palette palette = layer.palette;
        if (device_.layers_swap_red_and_blue())
            for (Color& color : palette) color = rgba(color.blue(), color.green(), color.red(), color.alpha());
        palette_.load(palette);

        const PointF texel{1 / static_cast<float>(texture_size.width), 1 / static_cast<float>(texture_size.height)};
        const Rect area = layer.area;
        for (int y = 0; y < area.height; y += piece_size.height) {
            for (int x = 0; x < area.width; x += piece_size.width) {
                const Rect piece{x, y, std::min(piece_size.width, area.width - x),
                                 std::min(piece_size.height, area.height - y)};
                upload(layer, piece, border);
                const Quad quad = quad_of(axis_of({canvas.width, viewport.width}, area.x + x, piece.width),
                                          axis_of({canvas.height, viewport.height}, area.y + y, piece.height), viewport,
                                          {static_cast<float>(border), static_cast<float>(border)}, texel);
                layer_texture_->draw({&quad, 1}, filter);
            }
        }
    }

    /// The border holds the piece's neighbours, or at the layer's edge that edge again.
    void upload(const IndexedLayer& layer, Rect piece, int border) {
        const Size size{piece.width + 2 * border, piece.height + 2 * border};
        const PixelView staging{reinterpret_cast<Pixel*>(staging_.data()), size.width, size};
        for (int y = 0; y < size.height; ++y) {
            const std::uint8_t* from = layer.row(std::clamp(piece.y + y - border, 0, layer.area.height - 1));
            expand_palette(from + piece.x, 0, palette_, staging.part({border, y, piece.width, 1}));
            if (border == 0) continue;
            staging.row(y)[0] = palette_.pixels[from[std::max(piece.x - 1, 0)]];
            staging.row(y)[piece.width + 1] = palette_.pixels[from[std::min(piece.right(), layer.area.width - 1)]];
        }
        layer_texture_->write(whole(staging.size), staging.pixels);
    }

    void paint_sprites(const Frame& frame, Rect viewport, Filter filter) {
        const auto sprites = placer_.place(frame, viewport.size(), filter, atlas_.max_image_side());
        atlas_.sweep();
        Texture* texture = nullptr;
        std::size_t count = 0;
        const auto flush = [&] {
            if (count > 0) texture->draw({quads_.data(), std::exchange(count, 0)}, filter);
        };
        for (const PlacedSprite& sprite : sprites) {
            const Atlas::Place& place = atlas_.find(*sprite.image);
            if (place.texture.get() != texture || count == quads_.size()) flush();
            texture = place.texture.get();
            quads_[count++] = quad_of(sprite.x, sprite.y, viewport, place.corner, place.texel);
        }
        flush();
    }

    TextureDevice& device_;
    Atlas atlas_;
    SpritePlacer placer_;
    std::vector<Quad> quads_;
    std::unique_ptr<Texture> layer_texture_;
    Size layer_texture_size_;
    PaletteTables palette_{};
    std::vector<CacheLine> staging_;
};

TexturePainter::TexturePainter(TextureDevice& device) : state_(std::make_unique<State>(device)) {}

TexturePainter::~TexturePainter() = default;

void TexturePainter::paint(const Frame& frame, View view, Size target) {
    state_->paint(frame, view, target);
}

}  // namespace emberfin
