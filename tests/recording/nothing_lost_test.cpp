#include "decoded.hpp"

#include <fcntl.h>

#include <csignal>
#include <cstdlib>
#include <thread>

using namespace emberfin;
using namespace emberfin::test;

namespace {

namespace fs = std::filesystem;

/// `"$@"` in the script is the program with those arguments.
Arguments in_shell(const std::string& script, const Arguments& arguments) {
    Arguments command = emberfin_command(arguments);
    command.insert(command.begin(), {"/bin/sh", "-c", script, "sh"});
    return command;
}

/// A folder with one precious file.
class Precious {
public:
    explicit Precious(const std::string& name) : file_(folder_.write(name, "precious")) {}

    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] std::string beside(const std::string& name) const { return folder_ / name; }

    void wait_for_drafts() const {
        for (int waited = 0; entries() < 3; ++waited) {
            if (waited == 60'000) throw std::runtime_error("no draft appeared");
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    void check_untouched_and_alone() const {
        CHECK(contents_of(file_) == "precious");
        CHECK(entries() == 1);
    }

private:
    [[nodiscard]] std::ptrdiff_t entries() const {
        return std::distance(fs::recursive_directory_iterator(folder_.path()), {});
    }

    ScratchFolder folder_;
    std::string file_;
};

/// While it lives, a shell script stands in for ffmpeg.
struct MockFfmpeg {
    explicit MockFfmpeg(const std::string& script) {
        fs::permissions(folder.write("ffmpeg", "#!/bin/sh\n" + script), fs::perms::owner_all);
    }

    ScratchFolder folder;
    ScopedVariable path{"PATH", to_text(folder.path()) + ":/usr/bin:/bin"};
};

}  // namespace

TEST_CASE("a full disk leaves the old file, in every format") {
    NEEDS_FFMPEG;
    for (const std::string name : {"a.gif", "a.png", "a.y4m", "a.mp4", "a.webm"}) {
        CAPTURE(name);
        const Precious old(name);
        const Arguments arguments = {"-o", old.file(), "--size", "320x200", "--frames", name == "a.png" ? "1" : "20"};
        check_refused(run_tool(in_shell(R"(ulimit -f 4; exec "$@")", arguments)), 1, {"cannot write", name});
        old.check_untouched_and_alone();
    }
}

TEST_CASE("a sheet whose atlas does not fit replaces neither file") {
    const Precious old("a.png");
    const Arguments arguments = {"-o", old.file(), "--sheet", "--size", "2x2", "--frames", "99"};
    check_refused(run_tool(in_shell(R"(ulimit -f 8; exec "$@")", arguments)), 1, {"a.json"});
    old.check_untouched_and_alone();
}

TEST_CASE("a signal leaves the old file") {
    NEEDS_FFMPEG;
    // A test run in the background inherits an ignored Ctrl-C, and would pass that on.
    std::signal(SIGINT, SIG_DFL);
    for (const std::string name : {"a.gif", "a.mp4", "%01d.png"})
        for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
            CAPTURE(name);
            CAPTURE(signal);
            const Precious old(name == "%01d.png" ? "0.png" : name);
            Running running(emberfin_command({"-o", old.beside(name), "--frames", "20000"}));
            old.wait_for_drafts();
            REQUIRE(kill(running.id(), signal) == 0);
            const Outcome outcome = running.finish();
            CHECK(outcome.status != 0);
            CHECK(contents_of(old.file()) == "precious");
            if (signal == SIGKILL) continue;
            check_refused(outcome, 1, {"interrupted", name});
            old.check_untouched_and_alone();
        }
}

TEST_CASE("a failing ffmpeg leaves the old file") {
    const auto check_with = [](const std::string& script, const std::vector<std::string>& words) {
        CAPTURE(script);
        const MockFfmpeg mock(script);
        const Precious old("a.mp4");
        check_refused(run_emberfin({"-o", old.file(), "--frames", "3"}), 1, words);
        old.check_untouched_and_alone();
    };
    check_with("echo Unknown encoder >&2; echo more >&2; exit 3", {"status 3", "Unknown encoder"});
    check_with(R"(for last; do :; done; cat > "${last#file:}"; exit 1)", {"ffmpeg", "status 1"});
    check_with("cat > /dev/null", {"ffmpeg"});
    check_with("exit 0", {"ffmpeg"});
}

TEST_CASE("a closed pipe ends quietly") {
    const Outcome outcome = run_tool(in_shell(R"({ "$@"; echo "status $?" >&2; } | head -c 9)", {"-o", "-"}));
    CHECK(outcome.output == "YUV4MPEG2");
    CHECK(outcome.errors == "status 0\n");
}

TEST_CASE("a replaced file keeps its permissions and the links to it, and a read-only one is refused") {
    const Precious old("real.gif");
    const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::create_symlink("real.gif", old.beside("link.gif"));
    const Arguments arguments = {"-o", old.beside("link.gif"), "--frames", "1"};
    fs::permissions(old.file(), fs::perms::owner_read);
    check_refused(run_emberfin(arguments), 2, {"read-only"});
    fs::permissions(old.file(), mine);
    REQUIRE(run_emberfin(arguments).status == 0);
    CHECK(fs::is_symlink(old.beside("link.gif")));
    CHECK(contents_of(old.file()).starts_with("GIF89a"));
    CHECK(fs::status(old.file()).permissions() == mine);
}

TEST_CASE("a terminal gets a progress bar, and no video") {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> terminal(fdopen(posix_openpt(O_RDWR | O_NOCTTY), "r"),
                                                                   std::fclose);
    SKIP_UNLESS(terminal, "there are no pseudo-terminals");
    REQUIRE(grantpt(fileno(terminal.get())) + unlockpt(fileno(terminal.get())) == 0);
    const std::string device = ptsname(fileno(terminal.get()));

    const Process recording({.arguments = emberfin_command({"-o", "-", "--frames", "9000000"}), .errors = device});
    std::string shown;
    for (int letter = 0; !shown.ends_with(" left") && (letter = std::fgetc(terminal.get())) != EOF;)
        shown += static_cast<char>(letter);
    CHECK(shown.starts_with("\r[---"));
    CHECK(contains(shown, "/9000000"));

    check_refused(run_tool(in_shell(R"(exec "$@" > )" + device, {"-o", "-", "--size", "1x1", "--frames", "1"})), 2,
                  {"terminal"});
}
