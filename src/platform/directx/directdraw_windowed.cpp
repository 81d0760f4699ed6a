// DirectDraw in a window: the compositor keeps a 32-bit surface in system memory up to date, and what changed is
// blitted to the desktop through a clipper. DirectDraw does not expand palettes in a blit, so there is no 8-bit
// surface.

#include "compositor.hpp"
#include "directdraw.hpp"
#include "presenter.hpp"

namespace emberfin {
namespace {

class WindowedDirectDraw final : public Presenter {
public:
    explicit WindowedDirectDraw(const Output& output) : window_(output.window) {
        check(directdraw_->SetCooperativeLevel(nullptr, DDSCL_NORMAL), "DirectDraw cannot share the desktop");
        check(directdraw_->CreateClipper(0, &clipper_, nullptr), "DirectDraw cannot create a clipper");
        check(clipper_->SetHWnd(0, window_), "DirectDraw cannot clip to the window");
        if (host_ == nullptr) create_primary();
    }

    [[nodiscard]] std::string name() const override { return "directdraw"; }

    void draw(const Frame& frame, View view, Size size) override {
        if (size != size_) create_back_buffer(size);
        const SurfaceLock lock(*back_.Get(), 0);
        const PixelView target{lock.row<Pixel>(0), lock.pitch() / std::ptrdiff_t{sizeof(Pixel)}, size};
        // One blit, so that the desktop's compositor never shows half a frame.
        for (const Rect area : compositor_.paint(frame, view, target)) unshown_ = enclose(unshown_, area);
    }

    Image read() override {
        const SurfaceLock lock(*back_.Get(), DDLOCK_READONLY);
        return make_image(size_, [&](int x, int y) { return rgb(lock.row<Pixel>(y)[x]); });
    }

    void show(bool exposed) override {
        if (exposed) unshown_ = whole(size_);
        // A mode change loses the primary surface, and may change its size and format, so Restore is not enough.
        if (host_ == nullptr && (!primary_ || primary_->IsLost() != DD_OK)) replace_primary();
        if (unshown_.empty()) return;

        RECT from = edges_of(unshown_);
        RECT to = from;
        MapWindowPoints(window_, HWND_DESKTOP, reinterpret_cast<POINT*>(&to), 2);
        if (!can_blit(to) || FAILED(primary_->Blt(&to, back_.Get(), &from, DDBLT_WAIT, nullptr)))
            copy_with_gdi(unshown_);
        unshown_ = {};
    }

    void finish() override { GdiFlush(); }

private:
    void create_primary() {
        primary_.Reset();
        DirectDrawSurface primary = directdraw_.create_surface(DDSCAPS_PRIMARYSURFACE);
        check(primary->SetClipper(clipper_.Get()), "DirectDraw cannot attach the clipper");
        desktop_.dwSize = sizeof desktop_;
        check(primary->GetSurfaceDesc(&desktop_), "DirectDraw cannot describe the desktop");
        primary_ = primary;
        unshown_ = whole(size_);
    }

    /// There has been one before, so whatever refuses it now, such as a locked or disconnected desktop, will pass.
    void replace_primary() {
        try {
            create_primary();
        } catch (const DirectXError&) {
            throw DirectXError(DDERR_SURFACELOST, "DirectDraw cannot have the desktop back");
        }
    }

    void create_back_buffer(Size size) {
        DDSURFACEDESC2 description{};
        description.dwFlags = DDSD_WIDTH | DDSD_HEIGHT | DDSD_PIXELFORMAT;
        description.dwWidth = size.width;
        description.dwHeight = size.height;
        DDPIXELFORMAT& format = description.ddpfPixelFormat;
        format.dwSize = sizeof format;
        format.dwFlags = DDPF_RGB;
        format.dwRGBBitCount = 32;
        format.dwRBitMask = 0xFF0000;
        format.dwGBitMask = 0x00FF00;
        format.dwBBitMask = 0x0000FF;
        back_ = directdraw_.create_surface(DDSCAPS_OFFSCREENPLAIN | DDSCAPS_SYSTEMMEMORY, description);
        size_ = size;
        unshown_ = whole(size);
        compositor_.invalidate();
    }

    /// The primary surface is the primary monitor alone, and Blt converts no formats.
    [[nodiscard]] bool can_blit(RECT to) const {
        return primary_ && desktop_.ddpfPixelFormat.dwRGBBitCount == 32 && to.left >= 0 && to.top >= 0 &&
               to.right <= static_cast<LONG>(desktop_.dwWidth) && to.bottom <= static_cast<LONG>(desktop_.dwHeight);
    }

    void copy_with_gdi(Rect area) {
        HDC from = nullptr;
        check(back_->GetDC(&from), "DirectDraw cannot lend a surface to GDI");
        // An embedded window covers its host exactly, and under Wine only the host's context reaches the screen.
        HWND target = host_ != nullptr ? host_ : window_;
        HDC to = GetDCEx(target, nullptr, DCX_CACHE | DCX_CLIPSIBLINGS);
        // It fails only while the desktop is locked or the window is going, when nobody sees the frame.
        BitBlt(to, area.x, area.y, area.width, area.height, from, area.x, area.y, SRCCOPY);
        ReleaseDC(target, to);
        check(back_->ReleaseDC(from), "DirectDraw cannot take a surface back from GDI");
    }

    HWND window_;
    /// Null unless the window is embedded, in which case there is no primary surface.
    HWND host_ = GetParent(window_);
    DirectDraw directdraw_{nullptr};
    ComPtr<IDirectDrawClipper> clipper_;
    DirectDrawSurface primary_;
    DDSURFACEDESC2 desktop_{};
    /// In system memory, so never lost.
    DirectDrawSurface back_;
    Size size_;
    Compositor compositor_;
    Rect unshown_;
};

}  // namespace

std::unique_ptr<Presenter> open_directdraw_windowed(const Output& output) {
    return std::make_unique<WindowedDirectDraw>(output);
}

}  // namespace emberfin
