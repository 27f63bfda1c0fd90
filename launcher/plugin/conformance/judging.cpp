// The conformance rules about what a game's search goes by: its keys and its evaluations.
#include <cmath>
#include <set>

#include <parlor/text.hpp>

#include "plugin/conformance/trial.hpp"

namespace parlor::plugin {
namespace {

bool offer_the_same(const Status& one, const Status& another) {
  return one.turn == another.turn && one.verdict == another.verdict &&
         one.roll_due() == another.roll_due() &&
         std::set(one.legal.begin(), one.legal.end()) ==
             std::set(another.legal.begin(), another.legal.end());
}

/// Whether the same random moves go the same way from the trial's position and from another. Their
/// texts may differ, by a count of moves or by the way there, and so may a draw by their history.
bool play_on_alike(Trial& trial, Line other) {
  constexpr int most_plies = 60;
  Status here = trial.visit(trial.line);
  for (int ply = 0; ply < most_plies; ++ply) {
    const Status there = known_status(*trial.game, other);
    if (here.adjudicated || there.adjudicated) return true;
    if (!offer_the_same(here, there)) return false;
    if (here.over()) return true;
    here = trial.play_any(here);
    other.moves.push_back(trial.line.moves.back());
  }
  return true;
}

/// What one seat's evaluations were late in each game, by whether it then won.
struct Forecasts {
  std::vector<double> won;
  std::vector<double> lost;

  /// By how many standard deviations its wins had the higher ones (Mann and Whitney's test).
  double agreement() const {
    const auto pairs = static_cast<double>(won.size() * lost.size());
    double lead = 0;
    for (const double high : won) {
      for (const double low : lost) lead += (high > low ? 0.5 : 0) - (high < low ? 0.5 : 0);
    }
    return pairs == 0
               ? 0
               : lead / std::sqrt(pairs * static_cast<double>(won.size() + lost.size() + 1) / 12);
  }
};

void note_forecasts(Trial& trial, const Line& game, std::array<Forecasts, 2>& by_seat) {
  constexpr std::size_t last_plies = 12;
  constexpr int last_turns = 2;
  const Outcome end{trial.visit(game).verdict};
  std::array<double, 2> sums{};
  std::array<int, 2> counts{};
  for (std::size_t back = 0; back < std::min(last_plies, game.moves.size()); ++back) {
    trial.line.moves.pop_back();
    const Status status = trial.visit(trial.line);
    if (status.roll_due() || counts[index(status.turn)] == last_turns) continue;
    sums[index(status.turn)] += trial.insight().evaluation.value_or(0);
    ++counts[index(status.turn)];
  }
  for (const Seat seat : {Seat::first, Seat::second}) {
    if (counts[index(seat)] == 0 || end.verdict == Verdict::draw) continue;
    Forecasts& forecasts = by_seat[index(seat)];
    (end.won_by(seat) ? forecasts.won : forecasts.lost)
        .push_back(sums[index(seat)] / counts[index(seat)]);
  }
}

}  // namespace

void try_keys(Trial& trial) {
  constexpr std::size_t opening_plies = 4;
  std::vector<Line> lines = trial.positions;
  for (Line line : trial.games) {
    line.moves.resize(std::min(line.moves.size(), opening_plies));
    lines.push_back(std::move(line));
  }
  trial.steps = lines.size();
  std::map<std::pair<Options, std::uint64_t>, Line> first_with;
  for (const Line& line : lines) {
    trial.advance();
    if (trial.visit(line).over()) continue;
    const auto key = trial.insight().key;
    if (!key) return;
    const Line& earlier = first_with.try_emplace({line.options, *key}, line).first->second;
    if (earlier == line || play_on_alike(trial, earlier)) continue;
    trial.line = line;
    trial.question = AskingInsight{};
    return trial.warn(fmt::format(
        "this position has the key {}, like the different one after {}; searches will take one "
        "for the other",
        *key, quote(join(earlier.moves))));
  }
}

void try_evaluations(Trial& trial) {
  constexpr std::size_t enough_games = 100;
  constexpr std::size_t most_extra_plies = 2500;
  constexpr double beyond_chance = 2.3;
  if (!trial.insight().evaluation) return;
  trial.steps = std::max(trial.games.size(), enough_games);
  std::array<Forecasts, 2> by_seat;
  for (std::size_t game = 0, extra_plies = 0; game < trial.steps && extra_plies < most_extra_plies;
       ++game) {
    trial.advance();
    Status status = trial.visit(trial.games[game % trial.games.size()]);
    if (game >= trial.games.size()) status = trial.visit({trial.line.options});
    while (!status.over() && ++extra_plies < most_extra_plies) status = trial.play_any(status);
    if (status.over()) note_forecasts(trial, Line(trial.line), by_seat);
  }
  const bool first = by_seat[0].agreement() < -beyond_chance;
  const bool second = by_seat[1].agreement() < -beyond_chance;
  if (!first && !second) return;
  const std::string whose =
      first == second ? "either seat" : trial.game->info().seat_names[first ? 0 : 1];
  trial.line = {};
  trial.question = {};
  trial.warn(fmt::format(
      "evaluate seems to have the wrong sign: it is lower in games that {} goes on to win. "
      "It must say how well the seat to move stands",
      whose));
}

}  // namespace parlor::plugin
