// DirectDraw as the original flame used it: an 8-bit display mode, a hardware palette, and a flipping chain whose back
// buffer is locked and filled row by row.

#include "directdraw.hpp"
#include "indexed_compositor.hpp"
#include "presenter.hpp"

#include <algorithm>
#include <array>

namespace emberfin {
namespace {

using PaletteEntries = std::array<PALETTEENTRY, 256>;

PaletteEntries entries_of(const Palette& palette) {
    PaletteEntries entries{};
    std::transform(palette.begin(), palette.end(), entries.begin(), [](Color color) {
        return PALETTEENTRY{static_cast<BYTE>(color.red()), static_cast<BYTE>(color.green()),
                            static_cast<BYTE>(color.blue()), 0};
    });
    return entries;
}

/// The display, ours alone until destruction, which gives the desktop its mode back.
class ExclusiveDisplay : public DirectDraw {
public:
    explicit ExclusiveDisplay(const Output& output) : DirectDraw(output.monitor), window_(output.window) {
        check((*this)->SetCooperativeLevel(window_, DDSCL_EXCLUSIVE | DDSCL_FULLSCREEN | DDSCL_ALLOWREBOOT),
              "DirectDraw cannot take the display");
    }
    ExclusiveDisplay(const ExclusiveDisplay&) = delete;
    ExclusiveDisplay& operator=(const ExclusiveDisplay&) = delete;
    /// These fail only if the display was lost, and then the desktop has it already.
    ~ExclusiveDisplay() {
        (*this)->RestoreDisplayMode();
        (*this)->SetCooperativeLevel(window_, DDSCL_NORMAL);
    }

private:
    HWND window_;
};

class ExclusiveDirectDraw final : public Presenter {
public:
    explicit ExclusiveDirectDraw(const Output& output) : display_(output), mode_(output.size), vsync_(output.vsync) {
        PaletteEntries entries = entries_of(colors_);
        check(display_->CreatePalette(DDPCAPS_8BIT | DDPCAPS_ALLOW256, entries.data(), &palette_, nullptr),
              "DirectDraw cannot create a palette");
        if (const HRESULT result = set_mode(); FAILED(result)) throw DirectXError(result, refused_mode(mode_, 8));
        create_chain();
    }

    [[nodiscard]] std::string name() const override { return "directdraw"; }

    void draw(const Frame& frame, View view, Size /*size*/) override {
        if (!primary_ || primary_->IsLost() != DD_OK) recover();
        Palette colors;
        {
            const SurfaceLock lock(*back_.Get(), DDLOCK_WRITEONLY);
            colors = compositor_.paint(frame, view, {lock.row<std::uint8_t>(0), lock.pitch(), mode_});
        }
        if (colors == colors_) return;
        check(palette_->SetEntries(0, 0, 256, entries_of(colors).data()), "DirectDraw cannot set the palette");
        colors_ = colors;
    }

    Image read() override {
        PaletteEntries entries{};
        check(palette_->GetEntries(0, 0, 256, entries.data()), "DirectDraw cannot read the palette");
        const SurfaceLock lock(*back_.Get(), DDLOCK_READONLY);
        return make_image(mode_, [&](int x, int y) {
            const PALETTEENTRY entry = entries[lock.row<std::uint8_t>(y)[x]];
            return rgb(entry.peRed, entry.peGreen, entry.peBlue);
        });
    }

    void show(bool /*exposed*/) override {
        check(primary_->Flip(nullptr, DDFLIP_WAIT | (vsync_ ? 0 : DDFLIP_NOVSYNC)), "DirectDraw cannot flip");
    }

    /// The lock waits for the last flip.
    void finish() override {
        if (back_) const SurfaceLock lock(*back_.Get(), DDLOCK_READONLY);
    }

private:
    HRESULT set_mode() { return display_->SetDisplayMode(mode_.width, mode_.height, 8, 0, 0); }

    void create_chain() {
        DDSURFACEDESC2 chain{};
        chain.dwFlags = DDSD_BACKBUFFERCOUNT;
        chain.dwBackBufferCount = 1;
        const DirectDrawSurface primary =
            display_.create_surface(DDSCAPS_PRIMARYSURFACE | DDSCAPS_FLIP | DDSCAPS_COMPLEX, chain);
        check(primary->SetPalette(palette_.Get()), "DirectDraw cannot attach the palette");
        DDSCAPS2 back_buffer{};
        back_buffer.dwCaps = DDSCAPS_BACKBUFFER;
        check(primary->GetAttachedSurface(&back_buffer, &back_), "DirectDraw cannot find the back buffer");
        primary_ = primary;
    }

    /// After Alt+Tab the desktop's mode may still be set, in which Restore fails for ever. So start again from the
    /// mode.
    void recover() {
        back_.Reset();
        primary_.Reset();
        const HRESULT level = display_->TestCooperativeLevel();
        if (level != DDERR_WRONGMODE) check(level, "DirectDraw cannot take the display back");
        // The display has shown this mode before, so a refusal now will pass.
        if (FAILED(set_mode())) throw DirectXError(DDERR_WRONGMODE, "DirectDraw cannot set its mode again");
        create_chain();
    }

    ExclusiveDisplay display_;
    Size mode_;
    bool vsync_;
    ComPtr<IDirectDrawPalette> palette_;
    /// What `palette_` holds.
    Palette colors_;
    DirectDrawSurface primary_;
    DirectDrawSurface back_;
    IndexedCompositor compositor_;
};

}  // namespace

std::unique_ptr<Presenter> open_directdraw_exclusive(const Output& output) {
    return std::make_unique<ExclusiveDirectDraw>(output);
}

}  // namespace emberfin
