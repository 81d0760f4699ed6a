#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace emberfin::test {

/// A new, empty folder that is removed at destruction.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// The full name, in UTF-8, of a file in the folder.
    [[nodiscard]] std::string operator/(std::string_view name) const;
    /// Writes that file, making folders as needed, and returns its full name.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// All of a file, or "" if there is none.
std::string contents_of(const std::string& file);

/// Sets an environment variable, or removes it, for this process and its children until destruction.
class ScopedVariable {
public:
    ScopedVariable(std::string name, const std::optional<std::string>& value);
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable();

private:
    std::string name_;
    std::optional<std::string> before_;
};

/// Changes the working folder until destruction.
class ScopedWorkingFolder {
public:
    explicit ScopedWorkingFolder(const std::filesystem::path& folder) { std::filesystem::current_path(folder); }
    ScopedWorkingFolder(const ScopedWorkingFolder&) = delete;
    ScopedWorkingFolder& operator=(const ScopedWorkingFolder&) = delete;
    ~ScopedWorkingFolder() {
        std::error_code ignored;
        std::filesystem::current_path(before_, ignored);
    }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
};

}  // namespace emberfin::test
