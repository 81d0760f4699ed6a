#include "record_progress.hpp"

#include "terminal.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace emberfin {

Progress::Progress(std::int64_t frames) : frames_(frames), visible_(is_terminal(stderr)) {}

Progress::~Progress() {
    if (width_ > 0) std::fprintf(stderr, "\r%*s\r", width_, "");
}

void Progress::show(std::int64_t done) {
    constexpr double interval = 0.1;
    if (!visible_ || seconds() < shown_at_ + interval) return;
    shown_at_ = seconds();
    // Padded with spaces, since an older Windows console knows no escape codes.
    const std::string line = progress_line(done, frames_, shown_at_);
    width_ = std::max(width_, static_cast<int>(line.size()));
    std::fprintf(stderr, "\r%-*s", width_, line.c_str());
    std::fflush(stderr);
}

double Progress::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

std::string progress_line(std::int64_t done, std::int64_t frames, double seconds) {
    constexpr int cells = 24;
    std::string bar(static_cast<std::size_t>(cells * done / frames), '#');
    bar.resize(cells, '-');
    const auto left = std::llround(std::ceil(seconds * static_cast<double>(frames - done) / static_cast<double>(done)));
    std::ostringstream line;
    line << '[' << bar << "] " << std::setw(3) << 100 * done / frames << "%  " << done << '/' << frames << "  "
         << left / 60 << ':' << std::setw(2) << std::setfill('0') << left % 60 << " left";
    return line.str();
}

std::string file_size_text(std::uintmax_t bytes) {
    if (bytes < 1000) return std::to_string(bytes) + " bytes";
    constexpr std::string_view prefixes = "kMGT";
    double size = static_cast<double>(bytes) / 1000;
    std::size_t prefix = 0;
    for (; size >= 999.95 && prefix + 1 < prefixes.size(); ++prefix) size /= 1000;
    std::ostringstream text;
    text << std::fixed << std::setprecision(1) << size << ' ' << prefixes[prefix] << 'B';
    return text.str();
}

}  // namespace emberfin
