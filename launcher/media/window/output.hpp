// Carries pixels to the screen.
#pragma once

#include <memory>
#include <span>

#include "media/pixels.hpp"
#include "media/sdl.hpp"

namespace parlor::media {

/// Failures throw std::runtime_error.
class Output {
 public:
  virtual ~Output() = default;

  /// The window's size in native pixels.
  virtual Region bounds() const = 0;
  /// Where to paint. It keeps its contents for as long as the window keeps its size.
  virtual Pixels acquire() = 0;
  virtual void show(std::span<const Region> changed) = 0;
};

/// Paints straight into the memory that the X server reads: no copy, and the GPU stays asleep.
std::unique_ptr<Output> surface_output(SDL_Window* window);
/// Uploads what changed to a texture, for desktops that take nothing else.
std::unique_ptr<Output> texture_output(SDL_Window* window);

}  // namespace parlor::media
