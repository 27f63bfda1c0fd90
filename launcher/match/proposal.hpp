// A change to a match, before and after it has been put to the game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "match/ending.hpp"
#include "match/game_tree.hpp"
#include "plugin/game.hpp"

namespace parlor::match {

/// Who plays a pass when it is the only move.
enum class Passes : std::uint8_t {
  automatic,  ///< The match, at once.
  spoken,     ///< The caller, as a protocol may need.
};

/// Where a match is to be.
struct Ruling {
  plugin::Line line;
  plugin::Status status;
  std::vector<Ply> plies;  ///< Those that are new, at the end of the line.
  std::optional<Ending> called;
};

/// It refers to nothing, so any thread may put it to any copy of the game.
struct Proposal {
  plugin::Line line;
  std::optional<plugin::Status> status;  ///< At the end of the line, if that is known.
  std::vector<std::string> moves;        ///< To be played after it.
  Passes passes = Passes::spoken;
  std::optional<Ending> called;

  /// Refuses a move with the game's own reason. May throw plugin::Failure.
  Result<Ruling> put_to(plugin::Game& game) const;
};

}  // namespace parlor::match
