#include "process.hpp"

#include "text.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere

namespace emberfin {
namespace {

class Descriptor {
public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    [[nodiscard]] int get() const { return number_; }
    void reset(int number = -1) {
        if (number_ >= 0) close(number_);
        number_ = number;
        if (number_ >= 0) fcntl(number_, F_SETFD, FD_CLOEXEC);
    }

private:
    int number_ = -1;
};

class Redirections {
public:
    Redirections() { posix_spawn_file_actions_init(&actions_); }
    Redirections(const Redirections&) = delete;
    Redirections& operator=(const Redirections&) = delete;
    ~Redirections() { posix_spawn_file_actions_destroy(&actions_); }

    void read_from(const Descriptor& input) { posix_spawn_file_actions_adddup2(&actions_, input.get(), STDIN_FILENO); }
    void write_to(int stream, const std::filesystem::path& file) {
        posix_spawn_file_actions_addopen(&actions_, stream, file.empty() ? "/dev/null" : file.c_str(),
                                         O_WRONLY | O_CREAT | O_TRUNC, 0666);
    }
    [[nodiscard]] const posix_spawn_file_actions_t* get() const { return &actions_; }

private:
    posix_spawn_file_actions_t actions_{};
};

}  // namespace

struct Process::Handles {
    pid_t id = 0;
    Descriptor input;
    std::optional<int> status;

    void reap(int flags) {
        input.reset();
        while (!status) {
            int raw = 0;
            const pid_t ended = waitpid(id, &raw, flags);
            if (ended == 0) return;
            if (ended == id)
                status = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
            else if (errno != EINTR)
                status = 255;
        }
    }
};

Process::Process(const Options& options) : handles_(std::make_unique<Handles>()) {
    const std::string failure = "cannot start " + in_quotes(options.arguments.at(0));
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), failure);
    Descriptor child_input;
    child_input.reset(ends[0]);
    handles_->input.reset(ends[1]);

    Redirections redirections;
    redirections.read_from(child_input);
    redirections.write_to(STDOUT_FILENO, options.output);
    redirections.write_to(STDERR_FILENO, options.errors);

    std::vector<std::string> words = options.arguments;
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    const int error = posix_spawnp(&handles_->id, argv[0], redirections.get(), nullptr, argv.data(), environ);
    if (error != 0) throw std::system_error(error, std::generic_category(), failure);
}

Process::~Process() {
    if (!handles_->status) kill(handles_->id, SIGKILL);
    handles_->reap(0);
}

int Process::id() const {
    return handles_->id;
}

bool Process::write(std::span<const std::uint8_t> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(handles_->input.get(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(written);
    }
    return true;
}

int Process::wait() {
    handles_->reap(0);
    return *handles_->status;
}

std::optional<int> Process::wait_for(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    handles_->reap(WNOHANG);
    while (!handles_->status && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        handles_->reap(WNOHANG);
    }
    return handles_->status;
}

}  // namespace emberfin
