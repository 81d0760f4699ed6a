#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace emberfin {

/// A wrong option or an unusable input file: exit status 2. Any other exception gives status 1.
/// The message is one line that names the thing, the cause and, where there is one, the remedy.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Receives one line about something that the user should know but that does not stop the run.
using Warn = std::function<void(const std::string&)>;

}  // namespace emberfin
