#include "directdraw.hpp"

#include <optional>

namespace emberfin {
namespace {

struct AdapterSearch {
    HMONITOR monitor = nullptr;
    std::optional<GUID> found = {};
};

BOOL WINAPI note_adapter(GUID* adapter, char* /*description*/, char* /*name*/, void* context, HMONITOR monitor) {
    auto& search = *static_cast<AdapterSearch*>(context);
    if (adapter != nullptr && monitor == search.monitor) search.found = *adapter;
    return TRUE;
}

}  // namespace

DirectDraw::DirectDraw(HMONITOR monitor) {
    AdapterSearch search{monitor};
    if (monitor != nullptr) {
        auto& enumerate = library_.function<decltype(DirectDrawEnumerateExA)>("DirectDrawEnumerateExA");
        check(enumerate(note_adapter, &search, DDENUM_ATTACHEDSECONDARYDEVICES), "DirectDraw cannot list the displays");
    }
    auto& create = library_.function<decltype(DirectDrawCreateEx)>("DirectDrawCreateEx");
    check(create(search.found ? &*search.found : nullptr, reinterpret_cast<void**>(object_.GetAddressOf()),
                 IID_IDirectDraw7, nullptr),
          "DirectDraw cannot start");
}

DirectDrawSurface DirectDraw::create_surface(DWORD capabilities, DDSURFACEDESC2 description) const {
    description.dwSize = sizeof description;
    description.dwFlags |= DDSD_CAPS;
    description.ddsCaps.dwCaps = capabilities;
    DirectDrawSurface surface;
    check(object_->CreateSurface(&description, &surface, nullptr), "DirectDraw cannot create a surface");
    return surface;
}

SurfaceLock::SurfaceLock(IDirectDrawSurface7& surface, DWORD access) : surface_(surface) {
    description_.dwSize = sizeof description_;
    check(surface.Lock(nullptr, &description_, access | DDLOCK_WAIT | DDLOCK_NOSYSLOCK, nullptr),
          "DirectDraw cannot lock a surface");
}

}  // namespace emberfin
