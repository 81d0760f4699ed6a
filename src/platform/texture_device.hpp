#pragma once

#include "pixel_view.hpp"

#include <emberfin/frame.hpp>

#include <array>
#include <memory>
#include <span>

namespace emberfin {

/// A position in the target's pixels, whose corners are at whole numbers, and a texture coordinate from 0 to 1.
struct Vertex {
    float x;
    float y;
    float u;
    float v;
};

struct Quad {
    Vertex top_left;
    Vertex top_right;
    Vertex bottom_left;
    Vertex bottom_right;

    /// Its two triangles, as indices of those four.
    static constexpr std::array<int, 6> triangles = {0, 1, 2, 2, 1, 3};
};

/// 0xAARRGGBB texels on a device.
class Texture {
public:
    enum class Use {
        sprites,  ///< written rarely; straight alpha, blended as source alpha and inverse source alpha
        layer,    ///< written every frame; not blended
    };

    Texture() = default;
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    virtual ~Texture() = default;

    /// Replaces `area`. `texels` holds its rows from the top, without padding.
    virtual void write(Rect area, const std::uint32_t* texels) = 0;
    /// Draws the quads in order. There are never more than `max_quads`.
    virtual void draw(std::span<const Quad> quads, Filter filter) = 0;

    /// Few enough that a batch's vertices stay in the cache on their way to the driver.
    static constexpr std::size_t max_quads = 2048;
};

/// The little that `TexturePainter` needs from an SDL renderer or a Direct3D device.
class TextureDevice {
public:
    TextureDevice() = default;
    TextureDevice(const TextureDevice&) = delete;
    TextureDevice& operator=(const TextureDevice&) = delete;
    virtual ~TextureDevice() = default;

    [[nodiscard]] virtual int max_texture_side() const = 0;
    /// Whether a layer's texels are 0xAABBGGRR. The palette look-up gives either order for nothing.
    [[nodiscard]] virtual bool layers_swap_red_and_blue() const { return false; }
    /// The smallest size of texture that holds `size`: old devices need powers of two.
    [[nodiscard]] virtual Size texture_size_for(Size size) const { return size; }
    /// The texels start undefined.
    virtual std::unique_ptr<Texture> create_texture(Size size, Texture::Use use) = 0;
    /// Fills `viewport` with `color`, and the rest of the target with black.
    virtual void clear(Rect viewport, Color color) = 0;
};

}  // namespace emberfin
