// The words of the Go Text Protocol that both an engine and a referee need.
#include "match/players/gtp.hpp"

#include <cmath>
#include <set>

namespace parlor::match {

std::size_t board_size(plugin::Game& game, const Options& options) {
  const plugin::Line start{.options = options};
  if (const auto side = grid_side(plugin::known_status(game, start).position)) return *side;
  std::set<long> columns;
  for (const Target& target : game.draw(start, {}).targets) {
    columns.insert(std::lround(target.box.center().x));
  }
  return columns.size();
}

}  // namespace parlor::match
