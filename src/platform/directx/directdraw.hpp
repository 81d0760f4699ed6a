#pragma once

#include "hresult.hpp"

#include <emberfin/geometry.hpp>

#include <ddraw.h>

#include <cstddef>
#include <cstdint>

namespace emberfin {

using DirectDrawSurface = ComPtr<IDirectDrawSurface7>;

/// What the windowed and the exclusive presenter share. It must outlive all that it creates.
class DirectDraw {
public:
    /// For that monitor's adapter, or for the whole desktop if null.
    explicit DirectDraw(HMONITOR monitor);

    IDirectDraw7* operator->() const { return object_.Get(); }

    /// Fills in the description's size and capabilities.
    [[nodiscard]] DirectDrawSurface create_surface(DWORD capabilities, DDSURFACEDESC2 description = {}) const;

private:
    SystemLibrary library_{"ddraw.dll"};
    ComPtr<IDirectDraw7> object_;
};

/// The memory of a surface, until destruction.
class SurfaceLock {
public:
    SurfaceLock(IDirectDrawSurface7& surface, DWORD access);
    SurfaceLock(const SurfaceLock&) = delete;
    SurfaceLock& operator=(const SurfaceLock&) = delete;
    /// Only a lost surface fails to unlock, and the next call on it reports that.
    ~SurfaceLock() { surface_.Unlock(nullptr); }

    template <class Element> [[nodiscard]] Element* row(int y) const {
        return reinterpret_cast<Element*>(static_cast<std::uint8_t*>(description_.lpSurface) + y * pitch());
    }
    /// In bytes. Drivers pad their rows.
    [[nodiscard]] std::ptrdiff_t pitch() const { return description_.lPitch; }

private:
    IDirectDrawSurface7& surface_;
    DDSURFACEDESC2 description_{};
};

}  // namespace emberfin
