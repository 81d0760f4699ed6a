#include "decoded.hpp"

#include <utility>

namespace emberfin::test {

bool have_ffmpeg() {
    static const bool found = have_tool({"ffmpeg", "-version"});
    return found;
}

std::vector<Image> decoded(const std::string& file, Size size, const Arguments& before_input) {
    Arguments command = {"ffmpeg", "-nostdin", "-loglevel", "error"};
    command.insert(command.end(), before_input.begin(), before_input.end());
    command.insert(command.end(), {"-i", "file:" + file, "-fps_mode", "passthrough", "-sws_flags",
                                   "neighbor+accurate_rnd+full_chroma_int", "-f", "rawvideo", "-pix_fmt", "rgba", "-"});
    const Outcome outcome = run_tool(command);
    REQUIRE(outcome.errors == "");
    REQUIRE(outcome.output.size() % (4 * size.area()) == 0);
    std::vector<Image> frames;
    const char* next = outcome.output.data();
    while (next != outcome.output.data() + outcome.output.size())
        frames.push_back(make_image(size, [&](int, int) {
            const char* pixel = std::exchange(next, next + 4);
            return rgba(pixel[0] & 0xFF, pixel[1] & 0xFF, pixel[2] & 0xFF, pixel[3] & 0xFF);
        }));
    return frames;
}

std::string probed(const std::string& file, const std::string& entries) {
    return run_tool({"ffprobe", "-loglevel", "error", "-show_entries", entries, "-of", "csv=p=0", "file:" + file})
        .output;
}

}  // namespace emberfin::test
