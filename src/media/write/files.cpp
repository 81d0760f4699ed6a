#include "files.hpp"

#include "terminal.hpp"
#include "text.hpp"

#include <emberfin/error.hpp>

#include <cerrno>
#include <iostream>
#include <random>
#include <system_error>

namespace emberfin {
namespace {

namespace fs = std::filesystem;

std::string cannot_write(const fs::path& file) {
    return "cannot write " + in_quotes(to_text(file));
}

fs::path behind_links(fs::path file) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int i = 0; i < most_links && fs::is_symlink(file, ignored); ++i)
        file = file.parent_path() / fs::read_symlink(file);
    return file;
}

}  // namespace

ByteStream::ByteStream() : name_("standard output"), is_stdout_(true) {}

ByteStream::ByteStream(const fs::path& file, const fs::path& name)
    : name_(in_quotes(to_text(name))), file_(file, std::ios::binary) {
    check();
}

void ByteStream::write(std::span<const std::uint8_t> bytes) {
    write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

void ByteStream::write(std::string_view text) {
    (is_stdout_ ? std::cout : file_).write(text.data(), static_cast<std::streamsize>(text.size()));
    check();
}

void ByteStream::close() {
    if (is_stdout_)
        std::cout.flush();
    else
        file_.close();
    check();
}

void ByteStream::check() const {
    if (is_stdout_ ? std::cout.good() : file_.good()) return;
    if (is_stdout_ && stdout_lost_its_reader()) throw PipeClosed();
    throw std::system_error(errno, std::generic_category(), "cannot write " + name_);
}

fs::path checked_target(fs::path target, std::span<const fs::path> inputs) {
    const auto refuse = [&](const std::string& reason) { throw InputError(cannot_write(target) + ": " + reason); };
    std::error_code error;
    const fs::file_status status = fs::status(target, error);
    if (!fs::status_known(status)) refuse(error.message());
    if (!fs::exists(status)) {
        const fs::path folder = behind_links(target).parent_path();
        if (!folder.empty() && !fs::is_directory(folder, error))
            refuse("there is no folder " + in_quotes(to_text(folder)) + "; make it first");
        return target;
    }
    if (fs::is_directory(status)) refuse("it is a folder");
    if (!fs::is_regular_file(status)) refuse("it is not a regular file; for a pipe, use '--output -'");
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) refuse("it is read-only");
    for (const fs::path& input : inputs)
        if (fs::equivalent(target, input, error)) refuse("it is also an input; choose another name");
    return target;
}

Drafts::Drafts(const fs::path& target) {
    const fs::path beside = behind_links(target).parent_path();
    std::random_device random;
    std::error_code error;
    do folder_ = beside / (".emberfin-" + std::to_string(random()));
    while (!fs::create_directory(folder_, error) && !error);
    if (error) throw std::system_error(error, cannot_write(target));
}

Drafts::~Drafts() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

fs::path Drafts::path_for(const fs::path& target) const {
    return folder_ / target.filename();
}

std::uintmax_t Drafts::publish(const fs::path& target) const {
    const fs::path draft = path_for(target);
    std::error_code error;
    if (const fs::file_status old = fs::status(target, error); fs::exists(old))
        fs::permissions(draft, old.permissions(), error);
    const std::uintmax_t size = fs::file_size(draft, error);
    if (!error) fs::rename(draft, behind_links(target), error);
    if (error) throw std::system_error(error, cannot_write(target));
    return size;
}

}  // namespace emberfin
