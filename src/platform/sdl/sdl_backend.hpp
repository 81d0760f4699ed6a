#pragma once

#include "backend.hpp"

namespace emberfin {

/// Throws if there is no display. Only one may exist at a time.
std::unique_ptr<Backend> open_sdl_backend();

}  // namespace emberfin
