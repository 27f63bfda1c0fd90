// All that a game needs. End one source file with PARLOR_GAME(YourGame).
#pragma once

#include "parlor/game.hpp"
#include "parlor/labels.hpp"
#include "parlor/listing.hpp"

// The C structs have no default values, and what is left out of one is meant to be zero.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#include "parlor/detail/exported.hpp"
#pragma GCC diagnostic pop

#define PARLOR_GAME(Game)                      \
  static_assert(::parlor::check_game<Game>()); \
  extern "C" const parlor_game* parlor_entry() { return ::parlor::detail::Exported<Game>::table(); }
