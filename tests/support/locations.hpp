#pragma once

#include <string>

namespace emberfin::test {

/// Full names: of a file of the project, of the program under test, and of a program of docs/examples.
std::string source_file(const std::string& name);
std::string emberfin_executable();
std::string example_program(const std::string& name);

}  // namespace emberfin::test
