// Ownership of SDL's objects. Only this folder's own files may include it.
#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace parlor::media {

template <auto release>
struct Releaser {
  template <class T>
  void operator()(T* object) const {
    release(object);
  }
};

/// A C library's object, with the function that frees it.
template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

/// For a call that has just failed: `what`, then SDL's reason.
inline std::runtime_error sdl_error(const std::string& what) {
  return std::runtime_error(what + ": " + SDL_GetError());
}

}  // namespace parlor::media
