#include "hresult.hpp"

#include "text.hpp"

#include <ddraw.h>
#ifdef EMBERFIN_DIRECT3D8
#include <d3d8.h>
#endif

#include <array>
#include <cstdio>

namespace emberfin {
namespace {

struct Meaning {
    HRESULT result;
    const char* name;
    bool loss;
};

// clang-format off
#define LOSS(name) {name, #name, true}
#define FAULT(name) {name, #name, false}
/// What the calls that we make are documented to return.
const Meaning meanings[] = {
    LOSS(DDERR_EXCLUSIVEMODEALREADYSET), LOSS(DDERR_NOEXCLUSIVEMODE), LOSS(DDERR_SURFACEBUSY), LOSS(DDERR_SURFACELOST),
    LOSS(DDERR_WRONGMODE),
    FAULT(DDERR_DCALREADYCREATED), FAULT(DDERR_DIRECTDRAWALREADYCREATED), FAULT(DDERR_HWNDALREADYSET),
    FAULT(DDERR_HWNDSUBCLASSED), FAULT(DDERR_INCOMPATIBLEPRIMARY), FAULT(DDERR_INVALIDCAPS),
    FAULT(DDERR_INVALIDCLIPLIST), FAULT(DDERR_INVALIDDIRECTDRAWGUID), FAULT(DDERR_INVALIDMODE),
    FAULT(DDERR_INVALIDOBJECT), FAULT(DDERR_INVALIDPIXELFORMAT), FAULT(DDERR_INVALIDRECT),
    FAULT(DDERR_INVALIDSURFACETYPE), FAULT(DDERR_LOCKEDSURFACES), FAULT(DDERR_NOBLTHW), FAULT(DDERR_NOCLIPLIST),
    FAULT(DDERR_NOCOOPERATIVELEVELSET), FAULT(DDERR_NODIRECTDRAWHW), FAULT(DDERR_NODIRECTDRAWSUPPORT),
    FAULT(DDERR_NOEMULATION), FAULT(DDERR_NOFLIPHW), FAULT(DDERR_NOPALETTEHW), FAULT(DDERR_NOT8BITCOLOR),
    FAULT(DDERR_NOTFLIPPABLE), FAULT(DDERR_NOTFOUND), FAULT(DDERR_NOTLOCKED), FAULT(DDERR_NOTPALETTIZED),
    FAULT(DDERR_PRIMARYSURFACEALREADYEXISTS), FAULT(DDERR_TOOBIGHEIGHT),
    FAULT(DDERR_TOOBIGSIZE), FAULT(DDERR_TOOBIGWIDTH), FAULT(DDERR_UNSUPPORTEDMODE), FAULT(DDERR_WASSTILLDRAWING),
#ifdef EMBERFIN_DIRECT3D8
    LOSS(D3DERR_DEVICELOST), LOSS(D3DERR_DEVICENOTRESET),
    FAULT(D3DERR_DRIVERINTERNALERROR), FAULT(D3DERR_INVALIDCALL), FAULT(D3DERR_INVALIDDEVICE),
    FAULT(D3DERR_NOTAVAILABLE),
#endif
    {DDERR_OUTOFVIDEOMEMORY, "DDERR_OUTOFVIDEOMEMORY or D3DERR_OUTOFVIDEOMEMORY", false},
    FAULT(DDERR_UNSUPPORTED), FAULT(E_FAIL), FAULT(E_INVALIDARG), FAULT(E_OUTOFMEMORY), FAULT(E_NOINTERFACE),
};
// clang-format on

Meaning meaning_of(HRESULT result) {
    for (const Meaning& meaning : meanings)
        if (meaning.result == result) return meaning;
    return {result, "HRESULT", false};
}

std::string describe(HRESULT result) {
    std::array<char, 80> text{};
    std::snprintf(text.data(), text.size(), "%s (0x%08lX)", meaning_of(result).name, result);
    return text.data();
}

}  // namespace

DirectXError::DirectXError(HRESULT result, const std::string& failure)
    : std::runtime_error(failure + ": " + describe(result)), result_(result) {}

bool DirectXError::is_loss() const {
    return meaning_of(result_).loss;
}

std::string refused_mode(Size size, int bits) {
    return "the display refuses the mode " + to_text(size) + "x" + std::to_string(bits) +
           " (try another --size, or --fullscreen)";
}

SystemLibrary::SystemLibrary(std::string name)
    : name_(std::move(name)), module_(LoadLibraryExW(to_wide(name_).c_str(), nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32)) {
    if (!module_) throw_last_error("cannot load " + name_);
}

}  // namespace emberfin
