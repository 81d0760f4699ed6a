#include "process.hpp"
#include "sink.hpp"
#include "text.hpp"
#include "yuv.hpp"

#include <numeric>
#include <system_error>
#include <utility>

namespace emberfin {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

/// As a fraction, such as 2997:100.
std::string frame_rate(double fps) {
    constexpr std::int64_t scale = 1'000'000;
    const std::int64_t scaled = std::llround(fps * scale);
    const std::int64_t common = std::gcd(scaled, scale);
    return std::to_string(scaled / common) + ":" + std::to_string(scale / common);
}

class Y4m final : public Sink {
public:
    // The format cannot name its matrix, and readers assume BT.601.
    explicit Y4m(const Film& film)
        : draft_(film.name == "-" ? nullptr : std::make_unique<Draft>(to_path(film.name), film.inputs)),
          stream_(draft_ ? draft_->open() : ByteStream()),
          frame_(film.size, bt601, false),
          header_("YUV4MPEG2 W" + std::to_string(film.size.width) + " H" + std::to_string(film.size.height) + " F" +
                  frame_rate(film.fps) + " Ip A1:1 C420jpeg XCOLORRANGE=LIMITED\n") {}

    void add(const Picture& picture) override {
        const std::string before = std::exchange(header_, "") + "FRAME\n";
        const auto planes = frame_.convert(picture);
        stream_.write(before);
        stream_.write(planes);
        written_ += before.size() + planes.size();
    }

    void finish() override { stream_.close(); }

    std::uintmax_t publish() override { return draft_ ? draft_->publish() : written_; }

private:
    std::unique_ptr<Draft> draft_;
    ByteStream stream_;
    YuvFrame frame_;
    /// Held back until there is a frame, so that a refused run puts nothing on stdout.
    std::string header_;
    std::uintmax_t written_ = 0;
};

/// ffmpeg only compresses: it gets finished planes, so no guess of its own can shift a colour.
class Ffmpeg final : public Sink {
public:
    Ffmpeg(const Film& film, Size size, const Words& encoder)
        : film_(film),
          draft_(to_path(film.name), film.inputs),
          log_(draft_.path().replace_filename("log")),
          frame_(size, bt709, film.transparent),
          process_(start(size, encoder)) {}

    void add(const Picture& picture) override {
        if (!process_.write(frame_.convert(picture))) fail(process_.wait());
    }

    void finish() override {
        const int status = process_.wait();
        std::error_code missing;
        if (status != 0 || fs::file_size(draft_.path(), missing) == 0 || missing) fail(status);
    }

    std::uintmax_t publish() override { return draft_.publish(); }

private:
    [[nodiscard]] Process start(Size size, const Words& encoder) const try {
        // Without -xerror, ffmpeg reports success when the disk fills up at the very end.
        Words words = {"ffmpeg", "-nostdin", "-loglevel", "error", "-xerror"};
        const auto add = [&](const Words& more) { words.insert(words.end(), more.begin(), more.end()); };
        const Words colors = {"-color_range",     "tv",    "-colorspace", "bt709",
                              "-color_primaries", "bt709", "-color_trc",  "iec61966-2-1"};
        add({"-f", "rawvideo", "-pixel_format", film_.transparent ? "yuva420p" : "yuv420p"});
        add({"-video_size", to_text(size), "-framerate", frame_rate(film_.fps)});
        add(colors);
        add({"-i", "pipe:0"});
        add(colors);
        add(encoder);
        // The prefix keeps a name with a colon or a leading dash from meaning anything.
        add({"-fflags", "+bitexact", "file:" + to_text(draft_.path())});
        return Process({.arguments = words, .errors = log_});
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory) throw;
        throw std::runtime_error(in_quotes(film_.name) +
                                 " needs ffmpeg, which is not on the PATH; install it, or write .gif, .png or .y4m");
    }

    [[noreturn]] void fail(int status) const {
        const std::string failure = "cannot write " + in_quotes(film_.name);
        // A full disk has no room for ffmpeg's own explanation either.
        if (std::error_code unknown; fs::space(log_, unknown).free == 0)
            throw std::system_error(std::make_error_code(std::errc::no_space_on_device), failure);
        std::ifstream log(log_);
        std::string line;
        std::getline(log >> std::ws, line);
        throw std::runtime_error(failure + ": ffmpeg stopped with status " + std::to_string(status) +
                                 (line.empty() ? "" : " and said " + in_quotes(trimmed(line))));
    }

    const Film& film_;
    Draft draft_;
    fs::path log_;
    YuvFrame frame_;
    Process process_;
};

}  // namespace

std::unique_ptr<Sink> open_y4m(const Film& film) {
    return std::make_unique<Y4m>(film);
}

std::unique_ptr<Sink> open_mp4(const Film& film) {
    // The H.264 that browsers and phones play has even sides.
    const Size even = {(film.size.width + 1) & ~1, (film.size.height + 1) & ~1};
    return std::make_unique<Ffmpeg>(
        film, even,
        Words{"-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "-movflags", "+faststart", "-f", "mp4"});
}

std::unique_ptr<Sink> open_webm(const Film& film) {
    return std::make_unique<Ffmpeg>(film, film.size,
                                    Words{"-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "6", "-row-mt",
                                          "1", "-crf", "24", "-b:v", "0", "-f", "webm"});
}

}  // namespace emberfin
