#include "terminal.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <atomic>
#include <cerrno>
#include <csignal>

namespace emberfin {
namespace {

/// A signal handler can reach nothing but a global.
std::atomic<int> requests = 0;

// Two requests are not yet impatience: `timeout` signals both the process and its group.
void note_request(int signal) {
    std::signal(signal, ++requests < 2 ? note_request : SIG_DFL);
}

}  // namespace

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
    // _isatty says yes to NUL too.
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

bool stdout_lost_its_reader() {
#ifdef _WIN32
    // The C libraries disagree about errno here, but a pipe has no other way to fail.
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
#else
    return errno == EPIPE;
#endif
}

StopRequests::StopRequests() {
    requests = 0;
    replace(SIGINT, note_request);
    replace(SIGTERM, note_request);
#ifndef _WIN32
    replace(SIGHUP, note_request);
    replace(SIGXFSZ, SIG_IGN);
#endif
}

StopRequests::~StopRequests() {
    for (const auto& [signal, handler] : replaced_) std::signal(signal, handler);
}

bool StopRequests::any() const {
    return requests > 0;
}

void StopRequests::replace(int signal, Handler handler) {
    // What the parent ignores stays ignored: that is how nohup works.
    const Handler before = std::signal(signal, SIG_IGN);
    replaced_.emplace_back(signal, before);
    if (before != SIG_IGN) std::signal(signal, handler);
}

}  // namespace emberfin
