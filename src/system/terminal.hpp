#pragma once

#include <cstdio>
#include <utility>
#include <vector>

namespace emberfin {

/// Whether a person reads that stream as it is written.
bool is_terminal(std::FILE* stream);

/// Straight after a write to stdout failed: whether that was because nobody reads its pipe any more.
bool stdout_lost_its_reader();

/// While it lives, Ctrl-C and other requests to stop are only noted, so that the program can tidy up. The third ends
/// it at once. A file that outgrows the user's limit gives an error instead of a signal. One at a time.
class StopRequests {
public:
    StopRequests();
    StopRequests(const StopRequests&) = delete;
    StopRequests& operator=(const StopRequests&) = delete;
    ~StopRequests();

    [[nodiscard]] bool any() const;

private:
    using Handler = void (*)(int);

    void replace(int signal, Handler handler);

    std::vector<std::pair<int, Handler>> replaced_;
};

}  // namespace emberfin
