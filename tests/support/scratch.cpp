#include "scratch.hpp"

#include "text.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace emberfin::test {
namespace {

void set_variable(const std::string& name, const std::optional<std::string>& value) {
#ifdef _WIN32
    _wputenv_s(to_path(name).c_str(), to_path(value.value_or("")).c_str());
#else
    if (value)
        setenv(name.c_str(), value->c_str(), 1);
    else
        unsetenv(name.c_str());
#endif
}

}  // namespace

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do {
        path_ = std::filesystem::temp_directory_path() / ("emberfin-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::operator/(std::string_view name) const {
    return to_text(path_ / to_path(name));
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    const std::filesystem::path file = path_ / to_path(name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return to_text(file);
}

std::string contents_of(const std::string& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(to_path(file), std::ios::binary).rdbuf();
    return bytes.str();
}

ScopedVariable::ScopedVariable(std::string name, const std::optional<std::string>& value) : name_(std::move(name)) {
    if (const char* before = std::getenv(name_.c_str())) before_ = before;
    set_variable(name_, value);
}

ScopedVariable::~ScopedVariable() {
    set_variable(name_, before_);
}

}  // namespace emberfin::test
