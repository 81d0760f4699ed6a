#include "host.hpp"

#include "terminal.hpp"
#include "win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>

namespace emberfin {
namespace {

/// The console belongs to the user's shell, so its code page goes back as it was.
class Utf8Console {
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console() {
        std::fflush(nullptr);
        SetConsoleOutputCP(before_);
    }

private:
    UINT before_ = GetConsoleOutputCP();
};

/// We are a console program, so that shells wait for us and can pipe our output. The price is that a double click
/// gets a console too: one that we have to ourselves, and whose window Explorer asked to be shown.
void leave_stray_console() {
    STARTUPINFOW start{};
    GetStartupInfoW(&start);
    DWORD sharer = 0;
    if ((start.dwFlags & STARTF_USESHOWWINDOW) == 0 || GetConsoleProcessList(&sharer, 1) != 1) return;
    if (!is_terminal(stdout) || !is_terminal(stderr)) return;
    // The streams would otherwise write to whichever file is next given their handles' numbers.
    for (FILE* stream : {stdout, stderr}) std::freopen("NUL", "w", stream);
    FreeConsole();
    SetStdHandle(STD_ERROR_HANDLE, nullptr);
}

}  // namespace

std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
    leave_stray_console();
    static const Utf8Console console;
    for (FILE* stream : {stdout, stderr})
        if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);

    // `argv` is in the ANSI code page, which has lost most scripts.
    int count = 0;
    const Owned<wchar_t**, LocalFree> words(CommandLineToArgvW(GetCommandLineW(), &count));
    if (!words) throw_last_error("cannot read the command line");
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(to_utf8(words.get()[i]));
    return arguments;
}

void show_error(const std::string& title, const std::string& line) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN)
        std::fputs((line + "\n").c_str(), stderr);
    else
        MessageBoxW(nullptr, to_wide(line).c_str(), to_wide(title).c_str(), MB_ICONERROR | MB_SETFOREGROUND);
}

std::filesystem::path home_folder() {
    const wchar_t* folder = _wgetenv(L"USERPROFILE");
    return folder != nullptr ? folder : L"";
}

std::filesystem::path user_config_folder() {
    const wchar_t* folder = _wgetenv(L"APPDATA");
    return folder != nullptr ? folder : L"";
}

}  // namespace emberfin
