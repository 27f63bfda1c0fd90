// The prizes that every game shares.
#include "profiles/progress/prizes.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "base/message.hpp"

namespace parlor::profiles {
namespace {

template <class Measure>
int sum_over_games(const Tally& tally, Measure measure) {
  int sum = 0;
  for (const auto& [game, record] : tally.records()) sum += measure(record);
  return sum;
}

/// Or against any of the usual levels above it.
int wins_against(const Tally& tally, std::string_view level) {
  constexpr auto ladder =
      std::to_array<std::string_view>({"beginner", "easy", "medium", "hard", "expert", "master"});
  const std::span from_there(std::ranges::find(ladder, level), ladder.end());
  return sum_over_games(tally, [&](const GameRecord& game) {
    int wins = 0;
    for (const LevelScore& line : game.levels) {
      if (std::ranges::count(from_there, line.level.id) > 0) wins += line.whole_wins;
    }
    return wins;
  });
}

Style board_style(int number) { return {Style::Kind::board, number}; }
Style pieces_style(int number) { return {Style::Kind::pieces, number}; }

std::vector<PrizeStanding> playing_prizes(const Tally& tally) {
  const int games = tally.total().games();
  const int kinds_played = static_cast<int>(tally.records().size());
  const int with_friends =
      sum_over_games(tally, [](auto& it) { return it.two_players.games() + it.network.games(); });
  return {
      {.id = first_game_prize,
       .name = tr("Take a seat"),
       .description = tr("Finish a game"),
       .progress = games},
      {.id = "games-10",
       .name = tr("Regular"),
       .description = tr("Finish 10 games"),
       .progress = games,
       .goal = 10,
       .unlocks = pieces_style(1)},
      {.id = "games-100",
       .name = tr("Old hand"),
       .description = tr("Finish 100 games"),
       .progress = games,
       .goal = 100},
      {.id = "explorer",
       .name = tr("Explorer"),
       .description = tr("Finish 3 different games"),
       .progress = kinds_played,
       .goal = 3},
      {.id = "good-company",
       .name = tr("Good company"),
       .description = tr("Finish 5 games with a friend"),
       .progress = with_friends,
       .goal = 5},
  };
}

std::vector<PrizeStanding> winning_prizes(const Tally& tally) {
  const int kinds_won = sum_over_games(tally, [](auto& it) { return it.computer.wins > 0; });
  return {
      {.id = "first-win",
       .name = tr("First win"),
       .description = tr("Win a game"),
       .progress = tally.total().wins,
       .unlocks = board_style(1)},
      {.id = "own-wits",
       .name = tr("Own wits"),
       .description = tr("Win 10 with no hint or undo"),
       .progress = tally.rated().wins,
       .goal = 10},
      {.id = "all-rounder",
       .name = tr("All-rounder"),
       .description = tr("Beat the computer at 4 games"),
       .progress = kinds_won,
       .goal = 4},
  };
}

std::vector<PrizeStanding> level_prizes(const Tally& tally) {
  return {
      {.id = "beat-beginner",
       .name = tr("Warmed up"),
       .description = tr("Beat Beginner"),
       .progress = wins_against(tally, "beginner")},
      {.id = "beat-easy",
       .name = tr("One star"),
       .description = tr("Beat the one-star level"),
       .progress = wins_against(tally, "easy")},
      {.id = "beat-medium",
       .name = tr("Two stars"),
       .description = tr("Beat the two-star level"),
       .progress = wins_against(tally, "medium"),
       .unlocks = board_style(2)},
      {.id = "beat-hard",
       .name = tr("Three stars"),
       .description = tr("Beat the three-star level"),
       .progress = wins_against(tally, "hard"),
       .unlocks = pieces_style(3)},
      {.id = "beat-expert",
       .name = tr("Giant killer"),
       .description = tr("Beat Expert"),
       .progress = wins_against(tally, "expert")},
      {.id = "beat-master",
       .name = tr("Grandmaster"),
       .description = tr("Beat Master"),
       .progress = wins_against(tally, "master")},
  };
}

std::vector<PrizeStanding> streak_prizes(int in_a_row, int days_in_a_row) {
  return {
      {.id = "streak-3",
       .name = tr("Hat trick"),
       .description = tr("Beat the computer 3 in a row"),
       .progress = in_a_row,
       .goal = 3,
       .unlocks = pieces_style(2)},
      {.id = "streak-5",
       .name = tr("On a roll"),
       .description = tr("Beat the computer 5 in a row"),
       .progress = in_a_row,
       .goal = 5},
      {.id = "streak-10",
       .name = tr("Unstoppable"),
       .description = tr("Beat the computer 10 in a row"),
       .progress = in_a_row,
       .goal = 10},
      {.id = "days-3",
       .name = tr("Back for more"),
       .description = tr("Play on 3 days in a row"),
       .progress = days_in_a_row,
       .goal = 3},
  };
}

std::vector<PrizeStanding> practice_prizes(int solved) {
  return {
      {.id = "practice-1",
       .name = tr("Second thought"),
       .description = tr("Solve a practice position"),
       .progress = solved},
      {.id = "practice-10",
       .name = tr("Quick study"),
       .description = tr("Solve 10 practice positions"),
       .progress = solved,
       .goal = 10,
       .unlocks = board_style(3)},
      {.id = "practice-50",
       .name = tr("Scholar"),
       .description = tr("Solve 50 practice positions"),
       .progress = solved,
       .goal = 50},
  };
}

}  // namespace

std::vector<PrizeStanding> shared_prizes(const Feats& feats) {
  std::vector<PrizeStanding> prizes;
  const auto add = [&](PrizeFamily family, std::vector<PrizeStanding> members) {
    for (PrizeStanding& prize : members) {
      prize.family = family;
      prize.progress = std::min(prize.progress, prize.goal);
      prizes.push_back(std::move(prize));
    }
  };
  add(PrizeFamily::playing, playing_prizes(feats.tally));
  add(PrizeFamily::winning, winning_prizes(feats.tally));
  add(PrizeFamily::level, level_prizes(feats.tally));
  add(PrizeFamily::streak, streak_prizes(feats.tally.streak().best, feats.days_in_a_row));
  add(PrizeFamily::practice, practice_prizes(feats.positions_solved));
  return prizes;
}

PrizeStanding as_prize(const GamePrize& declared) {
  return {declared.game + "/" + declared.id, declared.name, declared.description};
}

}  // namespace parlor::profiles
