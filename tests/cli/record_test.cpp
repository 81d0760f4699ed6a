#include "support/check.hpp"
#include "support/program.hpp"

#include <emberfin/pictures.hpp>

#include <algorithm>

using namespace emberfin;
using namespace emberfin::test;

namespace {

namespace fs = std::filesystem;

/// Works in an empty folder.
struct InFolder {
    ScratchFolder folder;
    ScopedWorkingFolder inside{folder.path()};

    [[nodiscard]] std::ptrdiff_t file_count() const { return std::distance(fs::directory_iterator(folder.path()), {}); }
};

Outcome record(Arguments arguments) {
    arguments.insert(arguments.end(), {"--size", "64x48"});
    return run_emberfin(arguments);
}

bool same_picture(const Image& a, const Image& b) {
    return a.size() == b.size() && std::equal(a.pixels().begin(), a.pixels().end(), b.pixels().begin());
}

/// The brightness planes of a Y4M stream of that size.
std::vector<std::string> luma_planes(const std::string& stream, Size size) {
    std::vector<std::string> planes;
    for (std::size_t at = stream.find('\n') + 1; at < stream.size(); at += 6 + size.area() * 3 / 2) {
        REQUIRE(stream.substr(at, 6) == "FRAME\n");
        planes.push_back(stream.substr(at + 6, size.area()));
    }
    return planes;
}

int distance_between(const std::string& a, const std::string& b) {
    int sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs((a[i] & 0xFF) - (b[i] & 0xFF));
    return sum;
}

}  // namespace

TEST_CASE_FIXTURE(InFolder, "a still, a sequence, a sheet and a GIF show the same frames") {
    REQUIRE(record({"-o", "first.png"}).status == 0);
    REQUIRE(record({"-o", "later.png", "--start", "604"}).status == 0);
    REQUIRE(record({"-o", "f%03d.png", "--frames", "5"}).status == 0);
    REQUIRE(record({"-o", "sheet.png", "--frames", "5", "--sheet"}).status == 0);
    REQUIRE(record({"-o", "film.GIF", "--frames", "5"}).status == 0);
    CHECK(file_count() == 10);
    CHECK(same_picture(load_picture("f000.png"), load_picture("first.png")));
    CHECK(same_picture(load_picture("f004.png"), load_picture("later.png")));
    CHECK(same_picture(load_picture("film.GIF"), load_picture("first.png")));
    CHECK(same_picture(cropped(load_picture("sheet.png"), {0, 96, 64, 48}), load_picture("later.png")));
    const std::string atlas = contents_of("sheet.json");
    CHECK(contains(atlas, R"("4": {"frame": {"x": 0, "y": 96, "w": 64, "h": 48})"));
    CHECK(contains(atlas, R"("image": "sheet.png")"));
    CHECK(contains(atlas, R"("size": {"w": 128, "h": 144})"));
}

TEST_CASE_FIXTURE(InFolder, "one closing line gives the file, the frames and the size") {
    const Outcome outcome = record({"-o", "fire.gif"});
    check_refused(outcome, 0, {"'fire.gif'", "250 frames", "64x48", "kB"});
    CHECK(outcome.output.empty());
}

TEST_CASE_FIXTURE(InFolder, "a GIF is capped at 50 frames a second, and says so") {
    const Outcome outcome = record({"-o", "fire.gif", "--fps", "60", "--duration", "1", "--stats"});
    CHECK(contains(outcome.errors, "using 50"));
    CHECK(outcome.stat("frames") == 50);
    CHECK(outcome.stat("steps") == 58);
}

TEST_CASE_FIXTURE(InFolder, "a shorter sequence points out what is left of a longer one") {
    REQUIRE(record({"-o", "%02d.png", "--frames", "3"}).status == 0);
    CHECK(contains(record({"-o", "%02d.png", "--frames", "2"}).errors, "'02.png' and any later"));
}

TEST_CASE_FIXTURE(InFolder, "stdout gets the very bytes of a Y4M file") {
    REQUIRE(record({"-o", "fire.y4m", "--frames", "3", "--fps", "29.97"}).status == 0);
    const Outcome piped = record({"-o", "-", "--frames", "3", "--fps", "29.97"});
    CHECK(piped.output.starts_with("YUV4MPEG2 W64 H48 F2997:100 "));
    CHECK(luma_planes(piped.output, {64, 48}).size() == 3);
    CHECK((piped.output == contents_of("fire.y4m")));
}

TEST_CASE_FIXTURE(InFolder, "odd names are just names") {
    fs::create_directory("%03d");
    for (const std::string name : {"-a b.gif", "it's 100%.png", "%d%s%n.png", "%03d.gif", "%03d/a.png", "огонь.png"}) {
        CAPTURE(name);
        CHECK(record({"--output=" + name, "--frames", "1"}).status == 0);
        CHECK(load_picture(to_path(name)).size() == Size{64, 48});
    }
}

TEST_CASE_FIXTURE(InFolder, "what cannot work is refused before any work, and leaves nothing") {
    const auto refused = [](Arguments arguments, const std::vector<std::string>& words) {
        arguments.insert(arguments.end(), {"--start", "1000000000"});
        check_refused(run_emberfin(arguments), 2, words);
    };
    fs::create_directory("folder.gif");
    refused({"-o", "fire.avi"}, {"fire.avi", ".webm"});
    refused({"-o", "none/fire.gif"}, {"no folder 'none'"});
    refused({"-o", "folder.gif"}, {"is a folder"});
    refused({"-o", "fire.png", "--frames", "2"}, {"%04d", "--sheet"});
    refused({"-o", "%02d-%02d.png"}, {"more than one"});
    refused({"-o", "fire.gif", "--sheet"}, {"--sheet", ".png"});
    refused({"-o", "fire.png", "--sheet", "--frames", "851"}, {"16384", "850 frames"});
    refused({"-o", "fire.mp4", "--transparent"}, {"no alpha", ".webm"});
    CHECK(file_count() == 1);
}

TEST_CASE_FIXTURE(InFolder, "an input is never overwritten, under any name") {
    REQUIRE(record({"-o", "fish1.png"}).status == 0);
    const std::string before = contents_of("fish1.png");
    check_refused(record({"fish", "--sprite", "fish1.png", "-o", "./fish1.png"}), 2, {"also an input"});
    check_refused(record({"fish", "--background", "fish1.png", "-o", "fish%01d.png"}), 2, {"also an input"});
    CHECK((contents_of("fish1.png") == before));
}

TEST_CASE_FIXTURE(InFolder, "without ffmpeg, a video is refused at once") {
    const ScopedVariable path("PATH", to_text(folder.path()));
    check_refused(run_emberfin({"-o", "fire.webm", "--start", "1000000000"}), 1, {"ffmpeg", "PATH", ".gif"});
    CHECK(file_count() == 0);
}

TEST_CASE("a loop's last frame leads to its first like any other") {
    for (const std::string scene : {"flame", "fish", "blaze", "reef"})
        for (const std::string frames : {"37", "120"}) {
            CAPTURE(scene);
            CAPTURE(frames);
            const Outcome outcome = record({scene, "--loop", "-o", "-", "--frames", frames});
            REQUIRE(outcome.status == 0);
            const auto planes = luma_planes(outcome.output, {64, 48});
            int largest = 0;
            for (std::size_t i = 1; i < planes.size(); ++i)
                largest = std::max(largest, distance_between(planes[i - 1], planes[i]));
            CHECK(distance_between(planes.back(), planes.front()) > 0);
            CHECK(distance_between(planes.back(), planes.front()) < largest * 5 / 4);
        }
}
