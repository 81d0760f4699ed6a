#pragma once

#include "backend.hpp"
#include "sdl_handles.hpp"

namespace emberfin {

/// Whether the window needs all of its pixels again.
bool uncovers(const SDL_WindowEvent& event);

/// Nothing for an event that the runner has no use for.
std::optional<Event> translate(const SDL_Event& event);

}  // namespace emberfin
