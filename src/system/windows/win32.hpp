#pragma once

#include <emberfin/geometry.hpp>

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

namespace emberfin {

std::wstring to_wide(std::string_view utf8);
std::string to_utf8(std::wstring_view wide);

/// Throws std::system_error with `GetLastError`'s reason.
[[noreturn]] void throw_last_error(const std::string& failure);

template <auto Release> struct ReleaseWith {
    void operator()(auto handle) const { Release(handle); }
};

/// Owns a Win32 handle, and gives it to `Release` in the end.
template <class Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, ReleaseWith<Release>>;

using OwnedHandle = Owned<HANDLE, CloseHandle>;

/// A function that some versions of Windows lack; null on those.
template <class Function> Function* find_function(HMODULE library, const char* name) {
    return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(GetProcAddress(library, name)));
}

constexpr Rect rect_of(RECT edges) {
    return {edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top};
}

constexpr RECT edges_of(Rect area) {
    return {area.x, area.y, area.right(), area.bottom()};
}

}  // namespace emberfin
