// What the desktop's sound system needs, beyond what SDL does for it.
#pragma once

#include "media/sdl.hpp"

namespace parlor::media {

/// ALSA prints a page of complaints on standard error when it finds no device. It keeps quiet for
/// as long as this is held.
Owned<void, SDL_UnloadObject> hushed_sound_system();

}  // namespace parlor::media
