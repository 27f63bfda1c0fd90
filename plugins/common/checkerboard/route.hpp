// A move that the player has begun, as it is kept in the view's selection.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checkerboard/notation.hpp"

namespace checkerboard {

struct Route {
  Path squares;             ///< The chosen piece's square, then each hop so far.
  std::optional<int> goal;  ///< A chosen end, to which more than one way leads.

  /// Reads what `text` wrote, such as "2x9" or "2>18".
  static Route read(std::string_view text);
  std::string text() const;

  bool begins(const Path& path) const;

  /// The legal ways that begin like this and end on the goal.
  std::vector<Way> ways_on(const std::vector<Way>& legal) const;
};

/// The route in a selection, or an empty one when no legal move goes on from it.
Route selected_route(const std::vector<Way>& legal, std::string_view selection);

}  // namespace checkerboard
