// The only file that knows where the build is, so that a compiler cache serves the others in any checkout.

#include "locations.hpp"

namespace emberfin::test {

std::string source_file(const std::string& name) {
    return SOURCE_FOLDER "/" + name;
}

std::string emberfin_executable() {
    return BUILD_FOLDER "/emberfin" PROGRAM_SUFFIX;
}

std::string example_program(const std::string& name) {
    return BUILD_FOLDER "/tests/" + name + PROGRAM_SUFFIX;
}

}  // namespace emberfin::test
