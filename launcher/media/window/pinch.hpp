// Two fingers that move apart or together.
#pragma once

#include <map>
#include <optional>

#include "media/sdl.hpp"
#include "media/window/input.hpp"

namespace parlor::media {

inline bool is_finger(const SDL_Event& event) {
  return event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION ||
         event.type == SDL_FINGERUP;
}

class Pinch {
 public:
  /// Takes an event of a finger, in a window of that logical size. `pointer` is given for a
  /// touchpad, whose fingers are nowhere in the window.
  std::optional<Input> follow(const SDL_TouchFingerEvent& event, Point window,
                              std::optional<Point> pointer = std::nullopt);

 private:
  SDL_TouchID device_ = 0;
  std::map<SDL_FingerID, Point> fingers_;
  float gap_ = 0;  ///< Between two fingers, as last told.
  bool begun_ = false;
};

}  // namespace parlor::media
