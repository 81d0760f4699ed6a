#pragma once

#include "image_cache.hpp"
#include "texture_device.hpp"

#include <memory>

namespace emberfin {

/// Packs images into few textures, so that a frame's sprites need few draw calls. Each gets a border of one texel,
/// which keeps its neighbours out of a smooth sample.
class Atlas {
public:
    struct Place {
        /// Shared by the images on it, and so freed with the last of them.
        std::shared_ptr<Texture> texture;
        /// The image's top left corner in texels, and the size of a texel in texture coordinates.
        PointF corner;
        PointF texel;
    };

    explicit Atlas(TextureDevice& device) : device_(device) {}

    [[nodiscard]] int max_image_side() const { return device_.max_texture_side() - 2; }

    /// Call before each frame.
    void sweep() { places_.sweep(); }

    /// Uploads the image if it is new.
    const Place& find(const Image& image) {
        return places_.find(image, [this](const Image& fresh) { return add(fresh); });
    }

private:
    Place add(const Image& image);

    TextureDevice& device_;
    ImageCache<Place> places_;
    /// The texture that is being filled, shelf by shelf, and the used part of its current shelf.
    std::weak_ptr<Texture> page_;
    Rect shelf_;
};

}  // namespace emberfin
