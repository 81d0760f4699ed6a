#include "input_file.hpp"

#include "text.hpp"

#include <emberfin/error.hpp>

#include <cerrno>
#include <fstream>
#include <system_error>

namespace emberfin {

std::vector<std::uint8_t> read_input_file(const std::filesystem::path& file, std::string_view what,
                                          std::uintmax_t most_megabytes) {
    const auto failure = [&](const std::string& reason) {
        return InputError("cannot read " + std::string(what) + " " + in_quotes(to_text(file)) + ": " + reason);
    };
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) throw failure(error.message());
    if (size > most_megabytes << 20) throw failure("the file is over " + std::to_string(most_megabytes) + " MB");

    std::ifstream in(file, std::ios::binary);
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(size));
    if (!in.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size)))
        throw failure(std::generic_category().message(errno));
    return bytes;
}

}  // namespace emberfin
