#pragma once

#include "text.hpp"

#include <doctest/doctest.h>

#include <ostream>
#include <string>
#include <string_view>

/// Leaves the test case, and makes CTest show its file as skipped (or failed, in a strict build).
#define SKIP_UNLESS(condition, reason) \
    if (!(condition)) return emberfin::test::note_skip(reason)

namespace emberfin {

// So that doctest prints these when a check fails.
inline std::ostream& operator<<(std::ostream& out, Color color) {
    return out << to_text(color) << " alpha " << color.alpha();
}
inline std::ostream& operator<<(std::ostream& out, Size size) {
    return out << to_text(size);
}
inline std::ostream& operator<<(std::ostream& out, Rect rect) {
    return out << rect.size() << " at " << rect.x << "," << rect.y;
}

namespace test {

void note_skip(const std::string& reason);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The message of the `Error` that `action` throws, or "" if it throws nothing.
template <class Error, class Action> std::string message_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

}  // namespace test
}  // namespace emberfin
