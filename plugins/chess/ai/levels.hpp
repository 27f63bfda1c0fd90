// The levels below Master: how far each looks, and what it misses.
#pragma once

#include <cstdint>
#include <string_view>

#include "board/position.hpp"

namespace chess {

struct Skill {
  std::uint64_t nodes;  ///< The search ends here, or after `depth` plies if that comes first.
  int depth;
  int lapses;        ///< See Attention.
  int misjudgement;  ///< Up to this much is added to the score of each move.
  enum class Mates : std::uint8_t { may_allow, guards_against } mates = Mates::guards_against;
};

/// How a level plays in a position; any unknown level is Expert. All but Beginner take care once
/// the opposing king is bare, since a game that cannot be finished teaches nothing.
Skill skill_of(std::string_view level, const Position& position);

/// The moves that occur to a player of that skill: never none, and a mate in one if there is one.
Moves moves_considered(const Position& position, const Skill& skill, std::uint64_t seed);

}  // namespace chess
