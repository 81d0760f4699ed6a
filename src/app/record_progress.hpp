#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace emberfin {

/// A bar with the time left, on stderr if that is a terminal. Destruction wipes it.
class Progress {
public:
    explicit Progress(std::int64_t frames);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void show(std::int64_t done);

    /// Since construction.
    [[nodiscard]] double seconds() const;

private:
    std::int64_t frames_;
    bool visible_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    double shown_at_ = 0;
    int width_ = 0;
};

/// Such as "[######------]  50%  150/300  0:07 left". `done` is from 1.
std::string progress_line(std::int64_t done, std::int64_t frames, double seconds);

/// Such as "14.3 MB", in powers of 1000.
std::string file_size_text(std::uintmax_t bytes);

}  // namespace emberfin
