#pragma once

#include "byte_reader.hpp"

#include <emberfin/error.hpp>

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace emberfin {

/// A file or a pipe, read no further than is asked. Failures throw BadContent with the system's reason.
class InputFile {
public:
    explicit InputFile(const std::filesystem::path& file);

    /// The first `count` bytes, or all if there are fewer. Valid until the next call.
    ByteSpan first(std::size_t count);

    /// Everything, unless that is over the limit. Valid until the next call.
    ByteSpan all(std::size_t most_megabytes);

private:
    std::ifstream stream_;
    std::vector<std::uint8_t> bytes_;
};

/// The error for users: `kind` is "picture", "palette" or the like.
InputError cannot_read(std::string_view kind, std::string_view name, std::string_view reason);

}  // namespace emberfin
