#include "win32.hpp"

#include <system_error>

namespace emberfin {

std::wstring to_wide(std::string_view utf8) {
    // No character needs more UTF-16 units than it has bytes.
    std::wstring wide(utf8.size(), L'\0');
    const int room = static_cast<int>(wide.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), room, wide.data(), room));
    return wide;
}

std::string to_utf8(std::wstring_view wide) {
    std::string utf8(3 * wide.size(), '\0');
    utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), utf8.data(),
                                    static_cast<int>(utf8.size()), nullptr, nullptr));
    return utf8;
}

void throw_last_error(const std::string& failure) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), failure);
}

}  // namespace emberfin
