// Stands in for SDL2_image, as if a file had taken it over: an "SVG" is two words that it obeys.
#include <SDL_image.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

#include <parlor/text.hpp>

#include "launcher/plugin/games/reach.hpp"

extern "C" {

int IMG_Init(int flags) { return flags; }
int IMG_SavePNG(SDL_Surface* /*surface*/, const char* /*file*/) { return -1; }
SDL_Surface* IMG_LoadPNG_RW(SDL_RWops* /*src*/) { return nullptr; }

/// White, or black after an attempt to reach out that has failed.
SDL_Surface* IMG_LoadSizedSVG_RW(SDL_RWops* src, int width, int height) {
  std::string text(SDL_RWsize(src), ' ');
  SDL_RWread(src, text.data(), 1, text.size());
  auto order = parlor::words(text);
  order.resize(2);
  if (order[0] == "crash") std::abort();
  while (order[0] == "hang") ::pause();
  if (order[0] == "dawdle") ::usleep(1000 * parlor::number(order[1]).value_or(0));
  const bool white = order[0] == "dawdle" || reach::succeeds(order[0], order[1]);
  SDL_Surface* surface =
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
  SDL_FillRect(surface, nullptr, white ? 0xffffffff : 0xff000000);
  return surface;
}
}
