#pragma once

#include "texture_device.hpp"
#include "viewport.hpp"

#include <memory>

namespace emberfin {

/// Draws frames with textured quads, to the same pixels as `Compositor`. It owns all the textures, so after a device
/// has lost them, replace the painter. The device must outlive it.
class TexturePainter {
public:
    explicit TexturePainter(TextureDevice& device);
    TexturePainter(const TexturePainter&) = delete;
    TexturePainter& operator=(const TexturePainter&) = delete;
    ~TexturePainter();

    /// Draws the whole of a target of that size. A steady frame allocates nothing.
    void paint(const Frame& frame, View view, Size target);

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace emberfin
