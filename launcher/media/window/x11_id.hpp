// What X11 calls a window.
#pragma once

#include <cstdint>

#include "media/sdl.hpp"

namespace parlor::media {

/// 0 on any other desktop.
std::uint64_t x11_id_of(SDL_Window* window);

}  // namespace parlor::media
