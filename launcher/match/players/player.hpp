// Those who can take a seat in `parlor match`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "plugin/game.hpp"

namespace parlor::cli {

class Player {
 public:
  virtual ~Player() = default;

  /// A new game begins, in which one seed decides all of this player's choices.
  virtual void begin(std::uint64_t seed) = 0;

  /// The move to play after `line`, or nothing to resign. A forced pass is never asked for.
  virtual std::optional<std::string> choose(const plugin::Line& line) = 0;
};

/// Searches with a copy of the game that is its own, so that no two players share a table.
std::unique_ptr<Player> level_player(std::unique_ptr<plugin::Game> game, SearchRequest search);

/// Takes a win in one, and otherwise any move.
std::unique_ptr<Player> random_player(plugin::Game& game);

/// Another program, which the shell starts. Throws std::runtime_error if it does not speak GTP.
std::unique_ptr<Player> gtp_player(plugin::Game& game, const Options& options,
                                   const std::string& command);

}  // namespace parlor::cli
