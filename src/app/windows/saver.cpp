#include "saver.hpp"

#include "saver_dialog.hpp"
#include "text.hpp"
#include "win32.hpp"

#include <emberfin/error.hpp>

namespace emberfin {
namespace {

bool named_as_screensaver() {
    std::wstring file(UNICODE_STRING_MAX_CHARS, L'\0');
    file.resize(GetModuleFileNameW(nullptr, file.data(), UNICODE_STRING_MAX_CHARS));
    return lower_case(to_utf8(file)).ends_with(".scr");
}

/// Only 32 bits of a handle count, and some hosts print them with a sign.
std::optional<std::uint32_t> parse_handle(std::string_view digits) {
    const auto value = parse_integer<std::int64_t>(digits);
    return value ? std::optional(static_cast<std::uint32_t>(*value)) : std::nullopt;
}

struct Switch {
    char letter = 0;
    std::optional<std::uint32_t> handle = {};
};

/// Removes it from the front of the arguments, if it is there.
std::optional<Switch> take_switch(std::vector<std::string>& arguments) {
    if (arguments.empty()) return named_as_screensaver() ? std::optional(Switch{'c'}) : std::nullopt;
    const std::string word = lower_case(arguments.front());
    if (word.find_first_of("/-") != 0 || word.find_first_of("spc") != 1) return std::nullopt;
    const std::string rest = word.substr(word.find(':') == 2 ? 3 : 2);
    Switch found{word[1], parse_handle(rest)};
    if (!rest.empty() && !found.handle) return std::nullopt;

    arguments.erase(arguments.begin());
    if (rest.empty() && !arguments.empty()) {
        found.handle = parse_handle(arguments.front());
        if (found.handle) arguments.erase(arguments.begin());
    }
    return found;
}

}  // namespace

std::optional<std::vector<std::string>> obey_saver_switch(std::vector<std::string> arguments, const Program& program) {
    const std::optional<Switch> found = take_switch(arguments);
    if (!found) return arguments;
    auto* const window = static_cast<HWND>(ULongToHandle(found->handle.value_or(0)));

    if (found->letter == 'c') {
        show_saver_dialog(program, IsWindow(window) != 0 ? window : nullptr);
        return std::nullopt;
    }
    if (found->letter == 's') {
        arguments.insert(arguments.begin(), "--screensaver");
        return arguments;
    }
    if (!found->handle) throw InputError("/p needs the number of the window to draw in");
    // The user has moved on to another screensaver in the list already.
    if (IsWindow(window) == 0) return std::nullopt;
    // That can also happen while the pictures load. With no stderr, the error would wait in a message box.
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        SetStdHandle(STD_ERROR_HANDLE, CreateFileW(L"NUL", GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    // The config file may ask for SDL, which cannot draw there.
    arguments.insert(arguments.begin(), {"--window-id", std::to_string(*found->handle), "--backend", "directx"});
    return arguments;
}

}  // namespace emberfin
