// A game's words in the window's language.
//
// All that a game gives is English, and is stored, exported and scripted so. Refusals, prompts, the
// coach's sentences and lettering are only ever shown, so a remote game translates those as they
// arrive. The rest goes through `worded` where it is shown.
#pragma once

#include <string>
#include <string_view>

#include "plugin/game.hpp"

namespace parlor::plugin {

/// As they are, if the game's catalogues do not account for them.
std::string worded(const Info& game, std::string_view english);

inline std::string game_name(const Info& game) { return worded(game, game.name); }
inline std::string seat_name(const Info& game, Seat seat) {
  return worded(game, game.seat_names[index(seat)]);
}
/// Notation is in no catalogue, and so stays as it is.
inline std::string move_name(const Info& game, const Ply& ply) { return worded(game, ply.shown()); }
inline std::string spoken_name(const Info& game, const Ply& ply) {
  return worded(game, ply.spoken());
}
/// Either of those two.
using MoveNamer = std::string (*)(const Info&, const Ply&);

}  // namespace parlor::plugin

namespace parlor {
using plugin::worded;
}  // namespace parlor
