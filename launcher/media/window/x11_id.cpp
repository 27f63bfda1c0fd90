// By itself, and out of the unity build, because Xlib's headers take many common names.
#include "media/window/x11_id.hpp"

#include <SDL_syswm.h>

namespace parlor::media {

std::uint64_t x11_id_of([[maybe_unused]] SDL_Window* window) {
#ifdef SDL_VIDEO_DRIVER_X11
  SDL_SysWMinfo system{};
  SDL_VERSION(&system.version);
  if (SDL_GetWindowWMInfo(window, &system) == SDL_TRUE && system.subsystem == SDL_SYSWM_X11) {
    return system.info.x11.window;
  }
#endif
  return 0;
}

}  // namespace parlor::media
