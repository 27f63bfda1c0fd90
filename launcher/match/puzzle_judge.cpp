#include "match/puzzle_judge.hpp"

#include <algorithm>
#include <span>

#include "base/message.hpp"
#include "match/grading.hpp"
#include "match/match.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {
namespace {

using Values = std::span<const Assessment>;

/// In plies, with the move itself.
constexpr int longest_win = 9;
constexpr int longest_refutation = 6;
constexpr std::size_t longest_gain = 5;

/// With more than this, a search of each takes too long, and nobody would look at them all.
constexpr std::size_t most_puzzle_moves = 100;

/// A puzzle is made with room to spare, so that a deeper search still finds that it stands.
struct Standard {
  float lead;  ///< The least chance after a move that gains.
  float life;  ///< The least after one that holds.
};
constexpr Standard to_make{0.7F, 0.4F};
constexpr Standard to_stand{0.6F, 0.3F};

plugin::Line followed_by(plugin::Line line, std::span<const std::string> moves) {
  line.moves.insert(line.moves.end(), moves.begin(), moves.end());
  return line;
}

bool is_clear(Values values) {
  return values.size() == 1 || cost_of(values[0], values[1]) >= blunder_cost;
}

/// Most positions are ruled out by the first move or two that are looked at.
bool is_promising(Assessor& assessor, const plugin::Line& line, const plugin::Status& status,
                  Effort effort) {
  const Assessment best = assessor.position(line, effort);
  return best.chance >= to_make.life &&
         std::ranges::all_of(status.legal, [&](const std::string& move) {
           return move == best.move() ||
                  cost_of(best, assessor.move(line, move, effort)) >= blunder_cost;
         });
}

bool all_lose_soon(Values values) {
  return std::ranges::all_of(values, [](const Assessment& value) {
    return value.lost_within(value.turn, longest_refutation);
  });
}

bool ends_in_win(plugin::Game& game, const Puzzle& puzzle, Seat solver) {
  const auto end = plugin::known_status(game, followed_by(puzzle.line, puzzle.solution));
  return Outcome{end.verdict}.won_by(solver);
}

int choices_in(plugin::Game& game, const Puzzle& puzzle, Seat solver) {
  int choices = 0;
  plugin::Line line = puzzle.line;
  for (const std::string& move : puzzle.solution) {
    const plugin::Status status = plugin::known_status(game, line);
    if (status.turn == solver && status.legal.size() > 1) ++choices;
    line.moves.push_back(move);
  }
  return choices;
}

std::optional<Puzzle> winning(Assessor& assessor, const plugin::Line& line,
                              const Assessment& best) {
  if (best.proof != Proof::win || best.distance > longest_win) return std::nullopt;
  Puzzle puzzle{1, Goal::win, line, assessor.played_out(line, best, longest_win).line};
  if (!ends_in_win(assessor.game(), puzzle, best.turn)) return std::nullopt;
  const int moves = moves_to_end(static_cast<int>(puzzle.solution.size())).value_or(1);
  const int choices = choices_in(assessor.game(), puzzle, best.turn);
  puzzle.difficulty = std::min({moves, choices + 1, hardest_puzzle});
  return puzzle;
}

/// It is as hard as the longest refutation is to see, unless there are few moves to try.
std::optional<Puzzle> saving(const plugin::Line& line, Values values) {
  const Values others = values.subspan(1);
  if (values[0].chance < to_make.life || !all_lose_soon(others)) return std::nullopt;
  const int longest = std::ranges::max(others, {}, &Assessment::distance).distance;
  const int difficulty = std::min(longest - 1, static_cast<int>(values.size()));
  return Puzzle{std::clamp(difficulty, 1, hardest_puzzle), Goal::save, line, {values[0].move()}};
}

/// The mover's chance after the move, as a level sees it.
float seen_after(Assessor& assessor, const std::string& level, plugin::Line line,
                 const Assessment& move) {
  line.moves.push_back(move.move());
  const plugin::Status next = plugin::known_status(assessor.game(), line);
  if (next.over()) return move.chance;
  const float chance = assessor.as_seen_by(level, line);
  return next.turn == move.turn ? chance : 1 - chance;
}

/// By the weakest level to which every other move looks like a mistake.
std::optional<int> difficulty_of_seeing(Assessor& assessor, const plugin::Line& line,
                                        Values values) {
  constexpr int weaker_levels = 4;
  int difficulty = 1;
  for (const Level& level : assessor.game().info().levels) {
    const float best = seen_after(assessor, level.id, line, values[0]);
    const bool sees = std::ranges::all_of(values.subspan(1), [&](const Assessment& other) {
      return best - seen_after(assessor, level.id, line, other) >= mistake_cost;
    });
    if (sees) return difficulty;
    if (++difficulty > weaker_levels) break;
  }
  return std::nullopt;
}

/// Goes on with the best replies for as long as the solver has one clear move after them.
void follow_up(Assessor& assessor, Puzzle& puzzle, Seat solver, Effort effort) {
  std::vector<std::string> moves = puzzle.solution;
  while (moves.size() < longest_gain) {
    const plugin::Line line = followed_by(puzzle.line, moves);
    const plugin::Status status = plugin::known_status(assessor.game(), line);
    if (status.over() || status.roll_due() || status.legal.size() > most_puzzle_moves) return;
    if (status.turn != solver || status.must_pass) {
      moves.push_back(assessor.position(line, effort).move());
      continue;
    }
    const std::vector<Assessment> values = assessor.moves(line, effort);
    if (!is_clear(values)) return;
    moves.push_back(values[0].move());
    puzzle.solution = moves;
  }
}

std::optional<Puzzle> outplaying(Assessor& assessor, const plugin::Line& line, Values values,
                                 Effort effort) {
  const bool gains = values[0].chance >= to_make.lead && values[1].chance < to_stand.lead;
  const bool holds = values[0].chance >= to_make.life && values[1].chance < to_stand.life;
  if (!gains && !holds) return std::nullopt;
  const auto difficulty = difficulty_of_seeing(assessor, line, values);
  if (!difficulty) return std::nullopt;
  Puzzle puzzle{*difficulty, gains ? Goal::gain : Goal::hold, line, {values[0].move()}};
  if (gains) follow_up(assessor, puzzle, values[0].turn, effort);
  if (choices_in(assessor.game(), puzzle, values[0].turn) > 1) ++puzzle.difficulty;
  return puzzle;
}

bool meets_goal(plugin::Game& game, const Puzzle& puzzle, Values values) {
  const Assessment& best = values[0];
  switch (puzzle.goal) {
    case Goal::win: return best.proof == Proof::win && ends_in_win(game, puzzle, best.turn);
    case Goal::save: return best.chance >= to_stand.life && all_lose_soon(values.subspan(1));
    case Goal::gain: return best.chance >= to_stand.lead;
    default: return best.chance >= to_stand.life;
  }
}

std::optional<Refusal> fault_in_sequel(Assessor& assessor, const Puzzle& puzzle, Seat solver,
                                       Effort effort) {
  for (std::size_t at = 1; at < puzzle.solution.size(); ++at) {
    const plugin::Line line = followed_by(puzzle.line, std::span(puzzle.solution).first(at));
    const plugin::Status status = plugin::known_status(assessor.game(), line);
    if (status.turn != solver || status.legal.size() == 1) continue;
    const std::string& move = puzzle.solution[at];
    const Assessment best = assessor.position(line, effort);
    if (move != best.move() &&
        grade_in(assessor.game().info(), best, assessor.move(line, move, effort)) != Grade::sound) {
      return Refusal{tr("The solution's {move} is a mistake.", arg<"move">(move))};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Puzzle> puzzle_at(Assessor& assessor, const plugin::Line& line, Effort effort) {
  const plugin::Status status = plugin::known_status(assessor.game(), line);
  if (status.over() || status.roll_due() || status.legal.size() < 2 ||
      status.legal.size() > most_puzzle_moves || !is_promising(assessor, line, status, effort)) {
    return std::nullopt;
  }
  const std::vector<Assessment> values = assessor.moves(line, effort);
  if (!is_clear(values)) return std::nullopt;
  if (auto puzzle = winning(assessor, line, values[0])) return puzzle;
  if (auto puzzle = saving(line, values)) return puzzle;
  return outplaying(assessor, line, values, effort);
}

std::optional<Refusal> fault_of(Assessor& assessor, const Puzzle& puzzle, Effort effort) {
  const auto replay = assessor.game().status(followed_by(puzzle.line, puzzle.solution));
  if (!replay) return replay.refusal();
  const std::vector<Assessment> values = assessor.moves(puzzle.line, effort);
  if (values.size() < 2) return Refusal{tr("There is no choice of moves.")};
  if (values[0].move() != puzzle.solution.front()) {
    return Refusal{tr("{move} is better than the solution.", arg<"move">(values[0].move()))};
  }
  if (grade_in(assessor.game().info(), values[0], values[1]) == Grade::sound) {
    return Refusal{tr("{move} will do too.", arg<"move">(values[1].move()))};
  }
  if (!meets_goal(assessor.game(), puzzle, values)) return Refusal{tr("Its goal is not met.")};
  return fault_in_sequel(assessor, puzzle, values[0].turn, effort);
}

}  // namespace parlor::match
