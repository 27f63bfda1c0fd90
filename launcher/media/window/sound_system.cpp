// What the desktop's sound system needs, beyond what SDL does for it.
#include "media/window/sound_system.hpp"

namespace parlor::media {
namespace {

void ignore_complaint(const char*, int, const char*, int, const char*, ...) {}

}  // namespace

Owned<void, SDL_UnloadObject> hushed_sound_system() {
  using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
  Owned<void, SDL_UnloadObject> alsa(SDL_LoadObject("libasound.so.2"));
  if (void* set = alsa ? SDL_LoadFunction(alsa.get(), "snd_lib_error_set_handler") : nullptr) {
    reinterpret_cast<int (*)(Handler)>(set)(ignore_complaint);
  }
  return alsa;
}

}  // namespace parlor::media
