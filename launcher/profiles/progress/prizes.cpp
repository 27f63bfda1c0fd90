// The prizes that every game shares.
#include "profiles/progress/prizes.hpp"

#include <algorithm>
#include <string_view>

namespace parlor::profiles {
namespace {

template <class Measure>
int sum_over_games(const Tally& tally, Measure measure) {
  int sum = 0;
  for (const auto& [game, record] : tally.records()) sum += measure(record);
  return sum;
}

int wins_against(const Tally& tally, std::string_view level) {
  return sum_over_games(tally, [&](const GameRecord& game) { return game.against(level).wins; });
}

}  // namespace

std::vector<PrizeStanding> shared_prizes(const Feats& feats) {
  using enum PrizeFamily;
  const Tally& tally = feats.tally;
  const int games = tally.total().games();
  const int in_a_row = tally.streak().best;
  const int solved = feats.positions_solved;
  const int kinds_played = static_cast<int>(tally.records().size());
  const int kinds_won = sum_over_games(tally, [](auto& it) { return it.computer.wins > 0; });
  const int with_friends = sum_over_games(tally, [](auto& it) { return it.two_players.games(); });
  const auto beat = [&](std::string_view id) { return wins_against(tally, id); };
  const auto board = [](int number) { return Style{Style::Kind::board, number}; };
  const auto pieces = [](int number) { return Style{Style::Kind::pieces, number}; };

  // clang-format off
  std::vector<PrizeStanding> prizes = {
    {"first-game",    "Take a seat",    "Finish a game",                    playing,  games, 1},
    {"games-10",      "Regular",        "Finish 10 games",                  playing,  games, 10, pieces(1)},
    {"games-100",     "Old hand",       "Finish 100 games",                 playing,  games, 100},
    {"explorer",      "Explorer",       "Finish 3 different games",         playing,  kinds_played, 3},
    {"good-company",  "Good company",   "Finish 5 games with a friend",     playing,  with_friends, 5},
    {"first-win",     "First win",      "Win a game",                       winning,  tally.total().wins, 1, board(1)},
    {"own-wits",      "Own wits",       "Win 10 with no hint or undo",      winning,  tally.rated().wins, 10},
    {"all-rounder",   "All-rounder",    "Beat the computer at 4 games",     winning,  kinds_won, 4},
    {"beat-beginner", "Warmed up",      "Beat Beginner",                    level,    beat("beginner"), 1},
    {"beat-easy",     "One star",       "Beat the one-star level",          level,    beat("easy"), 1},
    {"beat-medium",   "Two stars",      "Beat the two-star level",          level,    beat("medium"), 1, board(2)},
    {"beat-hard",     "Three stars",    "Beat the three-star level",        level,    beat("hard"), 1, pieces(3)},
    {"beat-expert",   "Giant killer",   "Beat Expert",                      level,    beat("expert"), 1},
    {"beat-master",   "Grandmaster",    "Beat Master",                      level,    beat("master"), 1},
    {"streak-3",      "Hat trick",      "Beat the computer 3 in a row",     streak,   in_a_row, 3, pieces(2)},
    {"streak-5",      "On a roll",      "Beat the computer 5 in a row",     streak,   in_a_row, 5},
    {"streak-10",     "Unstoppable",    "Beat the computer 10 in a row",    streak,   in_a_row, 10},
    {"days-3",        "Back for more",  "Play on 3 days in a row",          streak,   feats.days_in_a_row, 3},
    {"practice-1",    "Second thought", "Solve a practice position",        practice, solved, 1},
    {"practice-10",   "Quick study",    "Solve 10 practice positions",      practice, solved, 10, board(3)},
    {"practice-50",   "Scholar",        "Solve 50 practice positions",      practice, solved, 50},
  };
  // clang-format on
  for (PrizeStanding& prize : prizes) prize.progress = std::min(prize.progress, prize.goal);
  return prizes;
}

PrizeStanding as_prize(const GamePrize& declared) {
  return {declared.game + "/" + declared.id, declared.name, declared.description};
}

}  // namespace parlor::profiles
