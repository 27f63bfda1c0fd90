// Where the games of a match begin.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <parlor/random.hpp>

#include "plugin/game.hpp"

namespace parlor::cli {

/// One position a line, without blank lines and those that begin with #. In a game that speaks UCI
/// a line may be EPD. Throws, naming the line, if the game refuses one or finds it finished.
std::vector<std::string> read_openings(plugin::Game& game, const Options& options,
                                       const std::string& file);

/// Random moves that leave the game open, and that differ while there are others to be had.
class Openings {
 public:
  /// The moves are made from each of the positions in turn, if there are any, in an order that the
  /// seed decides. The game must outlive it.
  Openings(plugin::Game& game, Options options, std::vector<std::string> positions, int plies,
           std::uint64_t seed);

  plugin::Line next();

 private:
  std::optional<plugin::Line> random_line(plugin::Line line);

  plugin::Game& game_;
  Options options_;
  std::vector<std::string> positions_;
  std::size_t given_ = 0;
  int plies_;
  Random random_;
  std::set<std::vector<std::string>> used_;
};

}  // namespace parlor::cli
