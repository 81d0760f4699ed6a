#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace emberfin {

/// All of a file. Throws an InputError that says "cannot read `what`", the file's name and the reason.
std::vector<std::uint8_t> read_input_file(const std::filesystem::path& file, std::string_view what,
                                          std::uintmax_t most_megabytes);

}  // namespace emberfin
