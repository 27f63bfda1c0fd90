// All that a game needs. End one source file with PARLOR_GAME(YourGame).
#pragma once

#include "parlor/detail/exported.hpp"
#include "parlor/game.hpp"

#define PARLOR_GAME(Game)                      \
  static_assert(::parlor::check_game<Game>()); \
  extern "C" const parlor_game* parlor_entry() { return ::parlor::detail::Exported<Game>::table(); }
