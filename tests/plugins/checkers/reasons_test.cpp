#include "checkerboard/reasons.hpp"

#include "plugins/mistakes.hpp"
#include "rules.hpp"

namespace checkers {
namespace {

using parlor::test::Truths;
using SquareNames = std::set<std::string>;

SquareNames squares_holding(Bits pieces) {
  SquareNames names;
  for (int square = 1; square <= square_count; ++square) {
    if ((pieces & square_bit(square)) != 0) names.insert(std::to_string(square));
  }
  return names;
}

/// By their words, the pieces that `seat` has won at each point of the line at which it gives none
/// back: the other side has no capture, or makes none. `sacrifice` is whether it has lost any.
Truths hauls_in(const std::vector<Game>& stages, Seat seat, bool sacrifice) {
  const std::vector<std::string> numbers = parlor::words("none one two three four five six 7 8 9");
  const auto since_start = [&](const Game& now, Seat by) {
    return now.captured_by(by) - stages[0].captured_by(by);
  };
  const int kept = since_start(stages.back(), seat) - since_start(stages.back(), other(seat));
  Truths hauls;
  Bits vanished = 0;
  for (std::size_t at = 1; at < stages.size(); ++at) {
    const Game& now = stages[at];
    if (now.turn() != seat) vanished |= stages[at - 1].board().opposing & ~now.board().own;
    const int taken = since_start(now, seat);
    const int lost = since_start(now, other(seat));
    const bool rests = at + 1 == stages.size()
                           ? now.board().jumpers() == 0
                           : stages[at + 1].captured_by(now.turn()) == now.captured_by(now.turn());
    if (!rests || taken <= lost || taken - lost > kept || sacrifice != (lost > 0)) continue;
    const std::string pieces = taken == 1 ? "a piece" : numbers.at(taken) + " pieces";
    hauls[pieces + (lost > 0 ? " for " + numbers.at(lost) : "") + '.'] = squares_holding(vanished);
  }
  return hauls;
}

SquareNames crownings_in(const std::vector<Game>& stages, Seat seat) {
  const auto kings = [&](const Game& game) {
    return game.board().kings & game.board().pieces(seat);
  };
  Bits crowns = 0;
  for (std::size_t at = 1; at < stages.size(); ++at) {
    const Bits before = kings(stages[at - 1]);
    if (std::popcount(kings(stages[at])) > std::popcount(before))
      crowns |= kings(stages[at]) & ~before;
  }
  return squares_holding(crowns);
}

Truths truths_about(const Game& game, const parlor::Case<Move>& asked) {
  const Seat own = game.turn();
  const std::string me = own == Seat::first ? "Black" : "Blue";
  const std::string they = own == Seat::first ? "Blue" : "Black";
  const auto line = parlor::test::stages_of(game, asked.line);
  const auto better = parlor::test::stages_of(game, asked.better);
  Truths truths;
  const auto add = [&](const std::string& lead, const Truths& hauls) {
    for (const auto& [haul, squares] : hauls) truths[lead + haul] = squares;
  };
  if (!asked.mistake()) {
    add("It wins ", hauls_in(line, own, false));
    add("It starts a shot that wins ", hauls_in(line, own, true));
    if (!crownings_in({line[0], line[1]}, own).empty()) truths["It crowns a king."];
    return truths;
  }
  add("It lets " + they + " win ", hauls_in(line, other(own), false));
  add("It walks into a shot: " + they + " wins ", hauls_in(line, other(own), true));
  add(me + " could have won ", hauls_in(better, own, false));
  add(me + " had a shot that wins ", hauls_in(better, own, true));
  for (const std::string& square : crownings_in(line, other(own))) {
    if (!crownings_in(better, other(own)).empty()) break;
    truths[parlor::join({"It lets ", they, " through to crown a king on square ", square, "."},
                        "")] = {square};
  }
  for (const std::string& square : crownings_in(better, own)) {
    truths[parlor::join({me, " could have gone on to crown a king on square ", square, "."}, "")] =
        {square};
  }
  return truths;
}

}  // namespace

TEST_CASE("every reason for a thousand mistakes is true") {
  const std::vector starts = {Game(), Game(), Game({}, Variant::single_jump),
                              Game({}, Variant::english, Capture::optional)};
  parlor::test::Mistakes<Game>(2, starts).check(checkerboard::reason_in<Game>, truths_about,
                                                {"wins-pieces", "crown", "shot", "piece-lost",
                                                 "missed-shot", "king-let-through", "missed-king"});
}

}  // namespace checkers
