#pragma once

#include <emberfin/color.hpp>
#include <emberfin/geometry.hpp>

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace emberfin {

/// An option as the user gave it, on the command line or in a file. Each reader throws an InputError that says where
/// the value stands and what was expected.
struct Given {
    /// "--size", or "'demo.toml' line 3: size".
    std::string origin = {};
    /// Not empty when it is read. All readers but `paths` take the last.
    std::vector<std::string> values = {};
    /// What relative paths start from.
    std::filesystem::path folder = {};

    [[nodiscard]] const std::string& text() const { return values.back(); }
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(double min, double max) const;
    /// Decimal, or hexadecimal after 0x.
    [[nodiscard]] std::int64_t integer(std::int64_t min, std::int64_t max) const;
    [[nodiscard]] Size size() const;
    [[nodiscard]] Color color(std::string_view alternatives = {}) const;
    [[nodiscard]] std::filesystem::path path() const { return paths().back(); }
    [[nodiscard]] std::vector<std::filesystem::path> paths() const;

    /// The enumerator, or the index, at the position of the word that was given.
    template <class Choice> [[nodiscard]] Choice choice(std::initializer_list<std::string_view> words) const {
        return static_cast<Choice>(index_among(words));
    }

    [[noreturn]] void reject(const std::string& expected) const;

private:
    [[nodiscard]] int index_among(std::initializer_list<std::string_view> words) const;
};

/// By the option's name, without dashes.
using GivenOptions = std::map<std::string, Given, std::less<>>;

/// Null if it was not given.
const Given* find_given(const GivenOptions& options, std::string_view name);

/// Whether that flag was given, and not as false.
bool is_set(const GivenOptions& options, std::string_view name);

}  // namespace emberfin
