#pragma once

// What a user, or another program, can see of a running program and do to it.

#include "support/check.hpp"
#include "support/pixels.hpp"
#include "support/program.hpp"
#include "win32.hpp"

#include <emberfin/image.hpp>

#include <functional>
#include <vector>

namespace emberfin::test {

/// Whether `condition` comes true within that long. Our own windows stay responsive meanwhile.
bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds patience = std::chrono::seconds(30));

/// Waits for a visible top-level window of that process, and of that class if one is named.
HWND window_of(int process, const wchar_t* class_name = nullptr);

Size client_size_of(HWND window);
std::string text_of(HWND window);
void press(HWND window, WPARAM key, bool alt = false);

/// Presses Escape, and checks that the program ends well.
Outcome quit(Running& program, HWND window);

/// An ordinary window of the test's own.
Owned<HWND, DestroyWindow> open_own_window(Rect area);

bool under_wine();

/// `.ci/windows` has Xvfb keep its screen in a file, which shows what really arrived there, past all of Wine.
bool have_x_screen();
Image x_screen();

/// Whether the screen shows several different pictures from now on. A frozen one looks almost right.
bool screen_moves();

}  // namespace emberfin::test
