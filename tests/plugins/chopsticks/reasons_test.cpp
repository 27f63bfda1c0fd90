#include "chopsticks/reasons.hpp"

#include "plugins/mistakes.hpp"

namespace chopsticks {
namespace {

using parlor::test::Truths;

std::string colour_of(Seat seat) { return seat == Seat::first ? "Orange" : "Blue"; }

/// Adds what that ply of the line does, if it puts one of the other side's hands out.
void add_knockout(Truths& truths, const std::string& lead, const Game& game,
                  const std::vector<Move>& line, std::size_t ply) {
  if (ply >= line.size()) return;
  const auto stages = parlor::test::stages_of(game, line);
  const Seat tapper = stages[ply].turn();
  const Hands before = stages[ply].hands(other(tapper));
  const Hands now = stages[ply + 1].hands(other(tapper));
  for (const Side side : sides) {
    if (before[side] == 0 || now[side] != 0) continue;
    const int fingers = stages[ply].hands(tapper)[line[ply].from];
    const std::string sum = std::to_string(fingers) + " and " + std::to_string(before[side]) +
                            " make " + std::to_string(fingers + before[side]);
    const std::string hand = now.total() == 0 ? "last" : side_name(side);
    truths[parlor::join({lead, colour_of(other(tapper)), "'s ", hand, " hand: ", sum, "."}, "")] = {
        mark_of(tapper, line[ply].from), mark_of(other(tapper), side)};
  }
}

Truths truths_about(const Game& game, const parlor::Case<Move>& asked) {
  const std::string they = colour_of(other(game.turn()));
  Truths truths;
  add_knockout(truths, "It puts out ", game, asked.line, 0);
  add_knockout(truths, colour_of(game.turn()) + " could have put out ", game, asked.better, 0);
  add_knockout(truths, "It lets " + they + " put out ", game, asked.line, 1);
  add_knockout(truths, "Two moves on, " + they + " puts out ", game, asked.line, 3);
  return truths;
}

}  // namespace

TEST_CASE("every reason for a thousand mistakes is true") {
  std::vector<Game> starts;
  for (const Overflow overflow : {Overflow::rollover, Overflow::cutoff}) {
    for (const Splits splits : {Splits::bump, Splits::any})
      starts.push_back({{overflow, splits}, {}, {}});
  }
  parlor::test::Mistakes<Game>(2, starts).check(
      reason_in, truths_about, {"knockout", "missed-knockout", "hand-lost", "hand-lost-soon"});
}

}  // namespace chopsticks
