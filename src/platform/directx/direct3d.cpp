// The life of a Direct3D 8 device: creation, resizing, loss and reset. `TexturePainter` decides what to draw on it.

#include "direct3d_textures.hpp"
#include "presenter.hpp"
#include "texture_painter.hpp"

namespace emberfin {
namespace {

/// A driver that has just been handed the display back may refuse a reset or two for no lasting reason.
constexpr int most_failed_resets = 10;

ComPtr<IDirect3D8> create_direct3d(const SystemLibrary& library) {
    ComPtr<IDirect3D8> direct3d;
    *direct3d.GetAddressOf() = library.function<decltype(Direct3DCreate8)>("Direct3DCreate8")(D3D_SDK_VERSION);
    if (!direct3d) throw std::runtime_error("Direct3D 8 cannot start: it finds no display driver");
    return direct3d;
}

UINT adapter_of(IDirect3D8& direct3d, HMONITOR monitor) {
    for (UINT adapter = 0; adapter < direct3d.GetAdapterCount(); ++adapter)
        if (direct3d.GetAdapterMonitor(adapter) == monitor) return adapter;
    return D3DADAPTER_DEFAULT;
}

class Direct3D final : public Presenter {
public:
    explicit Direct3D(const Output& output) : output_(output) {}

    [[nodiscard]] std::string name() const override { return "direct3d8"; }

    void draw(const Frame& frame, View view, Size size) override {
        const HRESULT level = device_->TestCooperativeLevel();
        if (level != D3DERR_DEVICENOTRESET) check(level, "Direct3D cannot use the device");
        if (level == D3DERR_DEVICENOTRESET || size != output_.size || !textures_.ready()) reset(size);

        check(device_->BeginScene(), "Direct3D cannot begin a scene");
        try {
            painter_.paint(frame, view, size);
        } catch (...) {
            device_->EndScene();
            throw;
        }
        check(device_->EndScene(), "Direct3D cannot end the scene");
    }

    Image read() override { return read_back(output_.size); }

    void show(bool /*exposed*/) override {
        check(device_->Present(nullptr, nullptr, nullptr, nullptr), "Direct3D cannot present");
    }

    /// Direct3D 8 has no fences, but reading a pixel waits for all before it.
    void finish() override {
        if (textures_.ready()) read_back({1, 1});
    }

private:
    /// A window's back buffer must have the desktop's format, which can change while we run.
    [[nodiscard]] D3DPRESENT_PARAMETERS parameters() const {
        D3DPRESENT_PARAMETERS chosen{};
        chosen.BackBufferWidth = output_.size.width;
        chosen.BackBufferHeight = output_.size.height;
        chosen.BackBufferCount = 1;
        chosen.SwapEffect = D3DSWAPEFFECT_DISCARD;
        chosen.hDeviceWindow = output_.window;
        if (output_.exclusive) {
            chosen.BackBufferFormat = D3DFMT_X8R8G8B8;
            chosen.FullScreen_PresentationInterval =
                output_.vsync ? D3DPRESENT_INTERVAL_ONE : D3DPRESENT_INTERVAL_IMMEDIATE;
        } else {
            D3DDISPLAYMODE desktop{};
            check(direct3d_->GetAdapterDisplayMode(adapter_, &desktop), "Direct3D cannot describe the desktop");
            chosen.BackBufferFormat = desktop.Format;
            chosen.Windowed = TRUE;
        }
        return chosen;
    }

    [[nodiscard]] ComPtr<IDirect3DDevice8> create_device() const {
        D3DCAPS8 caps{};
        check(direct3d_->GetDeviceCaps(adapter_, D3DDEVTYPE_HAL, &caps), "Direct3D 8 finds no graphics card");
        const DWORD processing = (caps.DevCaps & D3DDEVCAPS_HWTRANSFORMANDLIGHT) != 0
                                     ? D3DCREATE_HARDWARE_VERTEXPROCESSING
                                     : D3DCREATE_SOFTWARE_VERTEXPROCESSING;
        D3DPRESENT_PARAMETERS chosen = parameters();
        ComPtr<IDirect3DDevice8> device;
        // Without FPU_PRESERVE the C library's sines would be rounded to single precision from here on.
        const HRESULT result = direct3d_->CreateDevice(adapter_, D3DDEVTYPE_HAL, output_.window,
                                                       processing | D3DCREATE_FPU_PRESERVE, &chosen, &device);
        if (FAILED(result))
            throw DirectXError(
                result, output_.exclusive ? refused_mode(output_.size, 32) : "Direct3D 8 cannot create a device");
        return device;
    }

    /// After a failed reset, a device accepts nothing but another.
    void reset(Size size) {
        textures_.release();
        output_.size = size;
        D3DPRESENT_PARAMETERS chosen = parameters();
        HRESULT result = device_->Reset(&chosen);
        if (FAILED(result) && result != D3DERR_DEVICELOST && ++failed_resets_ < most_failed_resets)
            result = D3DERR_DEVICENOTRESET;
        check(result, "Direct3D cannot reset the device");
        textures_.restore();
        failed_resets_ = 0;
    }

    /// The top left corner of the back buffer.
    Image read_back(Size size) {
        ComPtr<IDirect3DSurface8> back;
        ComPtr<IDirect3DSurface8> copy;
        D3DSURFACE_DESC description{};
        check(device_->GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, &back), "Direct3D cannot find the back buffer");
        check(back->GetDesc(&description), "Direct3D cannot describe the back buffer");
        check(device_->CreateImageSurface(size.width, size.height, description.Format, &copy),
              "Direct3D cannot create a surface");
        const RECT edges{0, 0, size.width, size.height};
        const POINT corner{};
        check(device_->CopyRects(back.Get(), &edges, 1, copy.Get(), &corner), "Direct3D cannot read the back buffer");

        D3DLOCKED_RECT locked{};
        check(copy->LockRect(&locked, nullptr, D3DLOCK_READONLY), "Direct3D cannot lock a surface");
        Image image = make_image(size, [&](int x, int y) {
            return color_at(static_cast<const BYTE*>(locked.pBits) + y * locked.Pitch, x, description.Format);
        });
        check(copy->UnlockRect(), "Direct3D cannot unlock a surface");
        return image;
    }

    /// A desktop has 32 bits or, up to Windows 7, 16.
    static Color color_at(const BYTE* row, int x, D3DFORMAT format) {
        if (format == D3DFMT_X8R8G8B8) return rgb(reinterpret_cast<const std::uint32_t*>(row)[x]);
        const int bits = reinterpret_cast<const WORD*>(row)[x];
        return rgb((bits >> 11) * 255 / 31, (bits >> 5 & 63) * 255 / 63, (bits & 31) * 255 / 31);
    }

    Output output_;
    SystemLibrary library_{"d3d8.dll"};
    ComPtr<IDirect3D8> direct3d_ = create_direct3d(library_);
    UINT adapter_ = adapter_of(*direct3d_.Get(), output_.monitor);
    ComPtr<IDirect3DDevice8> device_ = create_device();
    Direct3DTextures textures_{*device_.Get()};
    TexturePainter painter_{textures_};
    int failed_resets_ = 0;
};

}  // namespace

std::unique_ptr<Presenter> open_direct3d8(const Output& output) {
    return std::make_unique<Direct3D>(output);
}

}  // namespace emberfin
