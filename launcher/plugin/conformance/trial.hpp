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
/// and `question` are reported as the way to reproduce it.
struct Trial {
  /// Where an image was drawn largest.
  struct Showing {
    Rect box;
    Line line;
  };

  const Facilities& facilities;
  Effort effort;
  std::unique_ptr<Game> game;
  Random random;
  Conformity verdict;  ///< Of the present rule.
  Line line;
  Question question;
  std::size_t steps = 0;  ///< How many the rule expects to take, and has taken.
  std::size_t taken = 0;
  std::vector<Line> games;                ///< Whole random games.
  std::vector<Line> positions;            ///< A sample of theirs, in no order.
  std::map<std::string, Showing> images;  ///< Those of the frames so far, by name.

  void begin(std::string_view rule);
  /// Counts one of `steps`.
  void advance();
  void warn(std::string what);

  Status visit(Line next);
  /// A share of the positions, for a rule that is slow. They are its steps.
  std::span<const Line> some_positions(std::size_t one_in);
  /// Goes on by one legal move, or by a roll as likely as its weight.
  Status play_any(const Status& status);

  // These ask about `line`.

  Frame draw(const View& view);
  Reaction react(const View& view, const Event& event);
  Report think_with(Game& copy, const SearchRequest& request, std::stop_token stop = {});
  Insight insight();
};

template <class... Values>
void expect(bool holds, fmt::format_string<Values...> otherwise, Values&&... values) {
  if (!holds) throw Failure(fmt::format(otherwise, std::forward<Values>(values)...));
}

bool has_seed(const Info& info);

void try_random_games(Trial& trial);
void try_notation(Trial& trial);
void try_repeating(Trial& trial);
void try_deals(Trial& trial);
void try_counting(Trial& trial);
void try_records(Trial& trial);

void try_targets(Trial& trial);
void try_drawing(Trial& trial);
void try_diagrams(Trial& trial);
void try_lessons(Trial& trial);
void try_images(Trial& trial);
void try_sounds(Trial& trial);
void try_catalogues(Trial& trial);
void try_editor(Trial& trial);

void try_keys(Trial& trial);
void try_evaluations(Trial& trial);

void try_levels(Trial& trial);
void try_hints(Trial& trial);
void try_rolls(Trial& trial);
void try_reasons(Trial& trial);
void try_stopping(Trial& trial);

}  // namespace parlor::plugin
