#include "process.hpp"

#include "text.hpp"
#include "win32.hpp"

#include <algorithm>
#include <array>
#include <system_error>

namespace emberfin {
namespace {

/// As the C library's parser wants it: backslashes are special only before a quotation mark.
std::string quoted_argument(std::string_view word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
}

/// Windows would look in the working folder first, and run whatever came with a download.
std::wstring find_program(const std::string& name, const std::string& failure) {
    const wchar_t* path = _wgetenv(L"PATH");
    std::wstring found(UNICODE_STRING_MAX_CHARS, L'\0');
    found.resize(SearchPathW(path, to_wide(name).c_str(), L".exe", UNICODE_STRING_MAX_CHARS, found.data(), nullptr));
    if (found.empty()) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory), failure);
    return found;
}

OwnedHandle open_for_child(const std::filesystem::path& file, const std::string& failure) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    HANDLE handle = CreateFileW(file.empty() ? L"NUL" : file.c_str(), GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                                file.empty() ? OPEN_EXISTING : CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) throw_last_error(failure);
    return OwnedHandle(handle);
}

}  // namespace

struct Process::Handles {
    DWORD id = 0;
    OwnedHandle process;
    OwnedHandle input;

    std::optional<int> wait(DWORD milliseconds) {
        input.reset();
        DWORD status = 0;
        if (WaitForSingleObject(process.get(), milliseconds) != WAIT_OBJECT_0) return std::nullopt;
        return GetExitCodeProcess(process.get(), &status) != 0 ? static_cast<int>(status) : 255;
    }
};

Process::Process(const Options& options) : handles_(std::make_unique<Handles>()) {
    const std::string failure = "cannot start " + in_quotes(options.arguments.at(0));
    const std::wstring program = find_program(options.arguments[0], failure);
    std::vector<std::string> words(options.arguments.size());
    std::transform(options.arguments.begin(), options.arguments.end(), words.begin(), quoted_argument);
    std::wstring command_line = to_wide(joined(words, " "));

    // The default buffer of 4 KB would wake the child hundreds of times for each frame of video.
    constexpr DWORD pipe_bytes = 1 << 20;
    std::array<HANDLE, 2> ends{};
    if (CreatePipe(ends.data(), &ends[1], nullptr, pipe_bytes) == 0) throw_last_error(failure);
    const OwnedHandle child_input(ends[0]);
    handles_->input.reset(ends[1]);
    SetHandleInformation(child_input.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    const OwnedHandle output = open_for_child(options.output, failure);
    const OwnedHandle errors = open_for_child(options.errors, failure);

    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = child_input.get();
    start.hStdOutput = output.get();
    start.hStdError = errors.get();
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program.c_str(), command_line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                       &start, &child) == 0)
        throw_last_error(failure);
    const OwnedHandle thread(child.hThread);
    handles_->process.reset(child.hProcess);
    handles_->id = child.dwProcessId;
}

Process::~Process() {
    // Killed first: closing its input would let it finish a file that is incomplete.
    TerminateProcess(handles_->process.get(), 1);
    handles_->wait(INFINITE);
}

int Process::id() const {
    return static_cast<int>(handles_->id);
}

bool Process::write(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        DWORD written = 0;
        const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), MAXLONG));
        if (WriteFile(handles_->input.get(), bytes.data(), count, &written, nullptr) == 0) return false;
        bytes = bytes.subspan(written);
    }
    return true;
}

int Process::wait() {
    return handles_->wait(INFINITE).value_or(255);
}

std::optional<int> Process::wait_for(std::chrono::milliseconds patience) {
    return handles_->wait(static_cast<DWORD>(patience.count()));
}

}  // namespace emberfin
