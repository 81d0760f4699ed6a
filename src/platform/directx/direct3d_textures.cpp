#include "direct3d_textures.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace emberfin {
namespace {

constexpr UINT buffer_quads = Texture::max_quads;

/// Already in the target's pixels, so no transform or lighting applies.
struct ScreenVertex {
    static constexpr DWORD format = D3DFVF_XYZRHW | D3DFVF_TEX1;
    float x, y, z, rhw, u, v;
};

/// Direct3D 8 has the centres of pixels at whole numbers, not their corners.
ScreenVertex on_screen(Vertex vertex) {
    return {vertex.x - 0.5F, vertex.y - 0.5F, 0, 1, vertex.u, vertex.v};
}

class ManagedTexture final : public Texture {
public:
    ManagedTexture(Direct3DTextures& owner, ComPtr<IDirect3DTexture8> texture, Use use)
        : owner_(owner), texture_(std::move(texture)), use_(use) {}

    /// Locking only the area tells Direct3D to upload only that.
    void write(Rect area, const std::uint32_t* texels) override {
        const RECT edges = edges_of(area);
        D3DLOCKED_RECT locked{};
        check(texture_->LockRect(0, &locked, &edges, D3DLOCK_NOSYSLOCK), "Direct3D cannot lock a texture");
        for (int y = 0; y < area.height; ++y)
            std::memcpy(static_cast<BYTE*>(locked.pBits) + y * locked.Pitch, texels + y * area.width,
                        area.width * sizeof *texels);
        check(texture_->UnlockRect(0), "Direct3D cannot unlock a texture");
    }

    void draw(std::span<const Quad> quads, Filter filter) override {
        if (!quads.empty()) owner_.draw(*texture_.Get(), use_, quads, filter);
    }

private:
    Direct3DTextures& owner_;
    ComPtr<IDirect3DTexture8> texture_;
    Use use_;
};

}  // namespace

Direct3DTextures::Direct3DTextures(IDirect3DDevice8& device) : device_(device) {
    D3DCAPS8 caps{};
    check(device.GetDeviceCaps(&caps), "Direct3D cannot describe the device");
    max_side_ = static_cast<int>(std::min(caps.MaxTextureWidth, caps.MaxTextureHeight));
    create_indices();
    restore();
}

void Direct3DTextures::create_indices() {
    check(device_.CreateIndexBuffer(buffer_quads * 6 * sizeof(WORD), D3DUSAGE_WRITEONLY, D3DFMT_INDEX16,
                                    D3DPOOL_MANAGED, &indices_),
          "Direct3D cannot create an index buffer");
    BYTE* bytes = nullptr;
    check(indices_->Lock(0, 0, &bytes, 0), "Direct3D cannot lock the index buffer");
    auto* index = reinterpret_cast<WORD*>(bytes);
    for (UINT quad = 0; quad < buffer_quads; ++quad)
        for (const int corner : Quad::triangles) *index++ = static_cast<WORD>(4 * quad + corner);
    check(indices_->Unlock(), "Direct3D cannot unlock the index buffer");
}

void Direct3DTextures::release() {
    if (!vertices_) return;
    vertices_.Reset();
    check(device_.SetStreamSource(0, nullptr, 0), "Direct3D cannot let go of the vertex buffer");
}

void Direct3DTextures::restore() {
    check(device_.CreateVertexBuffer(buffer_quads * 4 * sizeof(ScreenVertex), D3DUSAGE_DYNAMIC | D3DUSAGE_WRITEONLY,
                                     ScreenVertex::format, D3DPOOL_DEFAULT, &vertices_),
          "Direct3D cannot create a vertex buffer");
    quads_in_buffer_ = 0;
    check(device_.SetStreamSource(0, vertices_.Get(), sizeof(ScreenVertex)), "Direct3D cannot use the vertex buffer");
    check(device_.SetVertexShader(ScreenVertex::format), "Direct3D cannot set the vertex format");
    set_state(D3DRS_LIGHTING, FALSE);
    set_state(D3DRS_CULLMODE, D3DCULL_NONE);
    set_state(D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
    set_state(D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    set_stage(D3DTSS_COLOROP, D3DTOP_SELECTARG1);
    set_stage(D3DTSS_ALPHAOP, D3DTOP_SELECTARG1);
    set_stage(D3DTSS_ADDRESSU, D3DTADDRESS_CLAMP);
    set_stage(D3DTSS_ADDRESSV, D3DTADDRESS_CLAMP);
}

Size Direct3DTextures::texture_size_for(Size size) const {
    const auto side = [](int length) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(length))); };
    return {side(size.width), side(size.height)};
}

std::unique_ptr<Texture> Direct3DTextures::create_texture(Size size, Texture::Use use) {
    ComPtr<IDirect3DTexture8> texture;
    check(device_.CreateTexture(size.width, size.height, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture),
          "Direct3D cannot create a texture");
    return std::make_unique<ManagedTexture>(*this, std::move(texture), use);
}

void Direct3DTextures::clear(Rect viewport, Color color) {
    D3DVIEWPORT8 target{};
    check(device_.GetViewport(&target), "Direct3D cannot describe its target");
    const bool has_bars = viewport != whole({static_cast<int>(target.Width), static_cast<int>(target.Height)});
    const Color outside = has_bars ? black : color;
    check(device_.Clear(0, nullptr, D3DCLEAR_TARGET, outside.argb, 1, 0), "Direct3D cannot clear");
    if (color == outside) return;
    const D3DRECT edges{viewport.x, viewport.y, viewport.right(), viewport.bottom()};
    check(device_.Clear(1, &edges, D3DCLEAR_TARGET, color.argb, 1, 0), "Direct3D cannot clear");
}

void Direct3DTextures::draw(IDirect3DTexture8& texture, Texture::Use use, std::span<const Quad> quads, Filter filter) {
    const DWORD sampling = filter == Filter::smooth ? D3DTEXF_LINEAR : D3DTEXF_POINT;
    set_stage(D3DTSS_MAGFILTER, sampling);
    set_stage(D3DTSS_MINFILTER, sampling);
    set_state(D3DRS_ALPHABLENDENABLE, use == Texture::Use::sprites ? TRUE : FALSE);
    check(device_.SetTexture(0, &texture), "Direct3D cannot use a texture");
    check(device_.SetIndices(indices_.Get(), 4 * append(quads)), "Direct3D cannot use the index buffer");
    const auto count = static_cast<UINT>(quads.size());
    check(device_.DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 4 * count, 0, 2 * count), "Direct3D cannot draw");
}

/// The card may still be reading earlier batches, so add behind them, and ask for a fresh buffer once this one is full.
UINT Direct3DTextures::append(std::span<const Quad> quads) {
    constexpr UINT quad_bytes = 4 * sizeof(ScreenVertex);
    const auto count = static_cast<UINT>(quads.size());
    const UINT first = quads_in_buffer_ + count <= buffer_quads ? quads_in_buffer_ : 0;
    BYTE* bytes = nullptr;
    check(vertices_->Lock(first * quad_bytes, count * quad_bytes, &bytes,
                          first == 0 ? D3DLOCK_DISCARD : D3DLOCK_NOOVERWRITE),
          "Direct3D cannot lock the vertex buffer");
    auto* vertex = reinterpret_cast<ScreenVertex*>(bytes);
    for (const Quad& quad : quads)
        for (const Vertex corner : {quad.top_left, quad.top_right, quad.bottom_left, quad.bottom_right})
            *vertex++ = on_screen(corner);
    check(vertices_->Unlock(), "Direct3D cannot unlock the vertex buffer");
    quads_in_buffer_ = first + count;
    return first;
}

void Direct3DTextures::set_state(D3DRENDERSTATETYPE state, DWORD value) {
    check(device_.SetRenderState(state, value), "Direct3D cannot set a render state");
}

void Direct3DTextures::set_stage(D3DTEXTURESTAGESTATETYPE state, DWORD value) {
    check(device_.SetTextureStageState(0, state, value), "Direct3D cannot set a texture stage");
}

}  // namespace emberfin
