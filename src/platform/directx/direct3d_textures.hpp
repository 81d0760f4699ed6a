#pragma once

#include "hresult.hpp"
#include "texture_device.hpp"

#include <d3d8.h>

namespace emberfin {

/// Textured quads on a Direct3D 8 device, which must outlive this. The textures are managed, so they survive a reset.
class Direct3DTextures final : public TextureDevice {
public:
    explicit Direct3DTextures(IDirect3DDevice8& device);

    /// Before a reset, which needs the vertex buffer gone and forgets all state.
    void release();
    /// After the device was created or reset.
    void restore();
    [[nodiscard]] bool ready() const { return vertices_.Get() != nullptr; }

    [[nodiscard]] int max_texture_side() const override { return max_side_; }
    [[nodiscard]] Size texture_size_for(Size size) const override;
    std::unique_ptr<Texture> create_texture(Size size, Texture::Use use) override;
    void clear(Rect viewport, Color color) override;

    void draw(IDirect3DTexture8& texture, Texture::Use use, std::span<const Quad> quads, Filter filter);

private:
    void create_indices();
    void set_state(D3DRENDERSTATETYPE state, DWORD value);
    void set_stage(D3DTEXTURESTAGESTATETYPE state, DWORD value);
    /// Returns the position of the first of them in the vertex buffer, in quads.
    UINT append(std::span<const Quad> quads);

    IDirect3DDevice8& device_;
    int max_side_ = 0;
    ComPtr<IDirect3DIndexBuffer8> indices_;
    ComPtr<IDirect3DVertexBuffer8> vertices_;
    UINT quads_in_buffer_ = 0;
};

}  // namespace emberfin
