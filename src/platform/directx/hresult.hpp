#pragma once

#include "win32.hpp"

#include <wrl/client.h>

#include <stdexcept>
#include <string>

namespace emberfin {

using Microsoft::WRL::ComPtr;

/// A call that failed, with its result by name: "DirectDraw cannot flip: DDERR_SURFACELOST".
class DirectXError : public std::runtime_error {
public:
    DirectXError(HRESULT result, const std::string& failure);

    /// Another program or a mode change has taken the display, and a later frame may succeed.
    [[nodiscard]] bool is_loss() const;

private:
    HRESULT result_;
};

inline void check(HRESULT result, const char* failure) {
    if (FAILED(result)) throw DirectXError(result, failure);
}

/// What failed, and the remedy, for a DirectXError about a display mode.
std::string refused_mode(Size size, int bits);

/// A DLL of Windows, loaded only when it is needed, so that the program starts without it.
class SystemLibrary {
public:
    explicit SystemLibrary(std::string name);

    template <class Function> Function& function(const char* name) const {
        auto* found = find_function<Function>(module_.get(), name);
        if (found == nullptr) throw_last_error("cannot find " + std::string(name) + " in " + name_);
        return *found;
    }

private:
    std::string name_;
    Owned<HMODULE, FreeLibrary> module_;
};

}  // namespace emberfin
