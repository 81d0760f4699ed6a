#include "input_file.hpp"

#include "text.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace emberfin {

InputFile::InputFile(const std::filesystem::path& file) {
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored)) throw BadContent("it is a folder, not a file");
    stream_.open(file, std::ios::binary);
    if (!stream_) throw BadContent(std::generic_category().message(errno));
}

ByteSpan InputFile::first(std::size_t count) {
    constexpr std::size_t step = std::size_t{64} << 10;
    while (bytes_.size() < count && stream_) {
        const std::size_t before = bytes_.size();
        bytes_.resize(std::min(before + step, count));
        stream_.read(reinterpret_cast<char*>(&bytes_[before]), static_cast<std::streamsize>(bytes_.size() - before));
        if (stream_.bad()) throw BadContent(std::generic_category().message(errno));
        bytes_.resize(before + static_cast<std::size_t>(stream_.gcount()));
    }
    return ByteSpan(bytes_).first(std::min(count, bytes_.size()));
}

ByteSpan InputFile::all(std::size_t most_megabytes) {
    const ByteSpan bytes = first(most_megabytes << 20);
    if (stream_.peek() != std::ifstream::traits_type::eof())
        throw BadContent("the file is over the limit of " + std::to_string(most_megabytes) + " MB");
    return bytes;
}

InputError cannot_read(std::string_view kind, std::string_view name, std::string_view reason) {
    InputError error("cannot read the " + std::string(kind) + " " + in_quotes(name) + ": " + std::string(reason));
    return error;
}

}  // namespace emberfin
