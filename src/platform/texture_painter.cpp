#include "texture_painter.hpp"

#include "atlas.hpp"
#include "placement.hpp"
#include "row_kernels.hpp"

#include <algorithm>
#include <vector>

namespace emberfin {
namespace {

/// One side of a quad, on the target and in the texture.
struct Side {
    float position;
    float texture;
};

/// Quads lie on whole pixels, so which pixels they cover does not depend on the device's rounding.
inline Side side_at(int pixel, const Axis& axis, int viewport_start, float corner, float texel) {
    const float texture = (corner + axis.first + axis.step * (static_cast<float>(pixel - axis.begin) - 0.5F)) * texel;
    Side side{static_cast<float>(viewport_start + pixel), texture};
    // Half a pixel of a much reduced image can reach outside the texture, which SDL refuses. The side then moves
    // inwards, though never as far as the pixel's centre.
    if (texture < 0 || texture > 1) {
        side.texture = std::clamp(texture, 0.0F, 1.0F);
        side.position += (side.texture - texture) / (axis.step * texel);
    }
    return side;
}

Quad quad_of(const Axis& across, const Axis& down, Rect viewport, PointF corner, PointF texel) {
    const Side left = side_at(across.begin, across, viewport.x, corner.x, texel.x);
    const Side right = side_at(across.end, across, viewport.x, corner.x, texel.x);
    const Side top = side_at(down.begin, down, viewport.y, corner.y, texel.y);
    const Side bottom = side_at(down.end, down, viewport.y, corner.y, texel.y);
    const auto vertex = [](Side x, Side y) { return Vertex{x.position, y.position, x.texture, y.texture}; };
    return {vertex(left, top), vertex(right, top), vertex(left, bottom), vertex(right, bottom)};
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
    explicit State(TextureDevice& device) : device_(device), atlas_(device) { quads_.reserve(Texture::max_quads); }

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
        staging_.resize(bordered_size.area());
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
        const PixelView staging{staging_.data(), size.width, size};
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
        quads_.clear();
        Texture* texture = nullptr;
        const auto flush = [&] {
            if (!quads_.empty()) texture->draw(quads_, filter);
            quads_.clear();
        };
        for (const PlacedSprite& sprite : sprites) {
            const Atlas::Place& place = atlas_.find(*sprite.image);
            if (place.texture.get() != texture || quads_.size() == Texture::max_quads) flush();
            texture = place.texture.get();
            quads_.push_back(quad_of(sprite.x, sprite.y, viewport, place.corner, place.texel));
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
    std::vector<Pixel> staging_;
};

TexturePainter::TexturePainter(TextureDevice& device) : state_(std::make_unique<State>(device)) {}

TexturePainter::~TexturePainter() = default;

void TexturePainter::paint(const Frame& frame, View view, Size target) {
    state_->paint(frame, view, target);
}

}  // namespace emberfin
