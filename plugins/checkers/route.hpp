// A move that the player has begun, as it is kept in the view's selection.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules.hpp"

namespace checkers {

struct Route {
  Path squares;             ///< The chosen piece's square, then each hop so far.
  std::optional<int> goal;  ///< A chosen end, to which more than one way leads.

  /// Reads what `text` wrote, such as "2x9" or "2>18".
  static Route read(std::string_view text);
  std::string text() const;

  bool begins(const Path& path) const;

  /// The paths of the legal moves that begin this way and end on the goal.
  std::vector<Path> ways_on(const Game& game) const;
};

/// The route in a selection, or an empty one when no legal move goes on from it.
Route selected_route(const Game& game, std::string_view selection);

/// The square that a target's id names.
std::optional<int> square_named(std::string_view target);

}  // namespace checkers
