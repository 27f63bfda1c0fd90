// What the rules of the conformance suite share.
#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <parlor/random.hpp>

#include "plugin/conformance/conformance.hpp"
#include "plugin/moves.hpp"

namespace parlor::plugin {

/// A rule says that it is broken by throwing Failure, as the game itself may. Either way, `line`
/// is reported as the way to reproduce it.
struct Trial {
  /// Where an image was drawn largest.
  struct Showing {
    Rect box;
    Line line;
  };

  const GameOpener& open;
  const ImageJudge& judge_image;
  Effort effort;
  std::unique_ptr<Game> game;
  Random random;
  Line line;
  std::vector<Line> games;                ///< Whole random games.
  std::vector<Line> positions;            ///< A sample of theirs, in no order.
  std::map<std::string, Showing> images;  ///< Those of the frames so far, by name.

  Status visit(Line next) {
    line = std::move(next);
    return known_status(*game, line);
  }

  /// A share of the positions, for a rule that is slow.
  std::span<const Line> some_positions(std::size_t one_in) const {
    return std::span(positions).first(std::min(positions.size(), positions.size() / one_in + 2));
  }
};

template <class... Values>
void expect(bool holds, fmt::format_string<Values...> otherwise, Values&&... values) {
  if (!holds) throw Failure(fmt::format(otherwise, std::forward<Values>(values)...));
}

void try_random_games(Trial& trial);
void try_notation(Trial& trial);
void try_repeating(Trial& trial);
void try_counting(Trial& trial);
void try_records(Trial& trial);

void try_targets(Trial& trial);
void try_drawing(Trial& trial);
void try_diagrams(Trial& trial);
void try_images(Trial& trial);
void try_editor(Trial& trial);

void try_levels(Trial& trial);
void try_stopping(Trial& trial);

}  // namespace parlor::plugin
