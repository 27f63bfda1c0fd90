// How the owner has done at a game for one.
#pragma once

#include <map>
#include <string>

#include "profiles/saved_game.hpp"

namespace parlor::profiles {

/// Among the extras of a game for one's particulars.
namespace solo_extra {
/// The options that are not at their presets, as "KEY=VALUE" with spaces between.
inline constexpr const char* variant = "variant";
/// The game's own words for the final score, such as "3 pegs left".
inline constexpr const char* score = "score";
}  // namespace solo_extra

/// Solved comes first, then the game's own merit, then fewer moves, then no help.
bool is_better_result(const GameSummary& one, const GameSummary& other);

struct SoloRecord {
  int solved = 0;
  int stuck = 0;
  /// By variant. A game from a set position is nobody's best.
  std::map<std::string, GameSummary, std::less<>> bests;

  int games() const { return solved + stuck; }
  /// It has a verdict.
  void add(const GameSummary& game);
  /// The best under the same rules as that game. Null if there is none.
  const GameSummary* best_like(const Particulars& game) const;
};

}  // namespace parlor::profiles
