// Plays from the endgame tables, with an eye on the draws that they do not know about.
#include "ai/exact.hpp"

#include <algorithm>
#include <unordered_map>

#include "ai/score.hpp"

namespace checkers {
namespace {

/// Forced play is followed this far.
constexpr int most_forced_plies = 16;

/// What is left of a decisive score when a draw may come first: still ranked, no longer decisive.
constexpr int doubt = win_score - most_estimated;

/// The mover's score when the position is decided or in the tables, or only forced moves and
/// captures lie between.
std::optional<int> known_score(const Endgames& tables, const Game& game, int ply) {
  if (const parlor::Outcome outcome = game.outcome(); outcome.over()) {
    return outcome.verdict == parlor::Verdict::draw ? 0 : ply - win_score;
  }
  if (game.standard() && Endgames::covers(game.board())) {
    return score_of(tables.probe(game.board()), ply);
  }
  const Moves moves = game.moves();
  if (ply == most_forced_plies || (moves.size() > 1 && has_step(moves))) return std::nullopt;
  int best = -win_score;
  for (const Move move : moves) {
    const auto reply = known_score(tables, parlor::after(game, move), ply + 1);
    if (!reply) return std::nullopt;
    best = std::max(best, -*reply);
  }
  return best;
}

/// Judges the moves of a position whose score is known.
class ExactPlay {
 public:
  ExactPlay(const Endgames& tables, std::span<const std::uint64_t> history) : tables_(&tables) {
    history = history.last(std::min<std::size_t>(history.size(), quiet_ply_limit));
    for (const std::uint64_t key : history) {
      if (std::ranges::count(history, key) + 1 >= Game::repetitions) drawing_keys_.push_back(key);
    }
  }

  std::uint64_t nodes() const { return nodes_; }

  /// The score of a move, less `doubt` when the result may not come in time.
  int worth(const Game& game, Move move) {
    const Game next = parlor::after(game, move);
    const int score = -delayed(score_at(next), 1);
    if (score == 0 || comes_in_time(next)) return score;
    return score > 0 ? score - doubt : score + doubt;
  }

  /// The first of the best.
  Move best_of(const Game& game, const Moves& moves) {
    return std::ranges::max(moves, {}, [&](Move move) {
      const int score = worth(game, move);
      return std::pair{score, score == 0 ? pitfalls(parlor::after(game, move)) : 0};
    });
  }

 private:
  int score_at(const Game& game) {
    ++nodes_;
    return known_score(*tables_, game, 0).value_or(0);
  }

  /// The percentage of moves that lose.
  std::size_t pitfalls(const Game& game) {
    if (game.outcome().over()) return 0;
    const Moves moves = game.moves();
    const auto loses = [&](Move move) { return score_at(parlor::after(game, move)) > 0; };
    return 100 * std::ranges::count_if(moves, loses) / moves.size();
  }

  /// Whether the winner can keep clear of every draw, by the shortest way or by making progress.
  bool comes_in_time(const Game& game) {
    const int score = score_at(game);
    const int plies = plies_to_end(score);
    if (plies == 0) return true;
    if (game.adjudicate().over() || std::ranges::count(drawing_keys_, game.key()) > 0) return false;
    const bool unrepeated = drawing_keys_.empty() || game.quiet_plies() == 0;
    if (unrepeated && game.quiet_plies() + plies <= quiet_ply_limit) return true;

    const std::uint64_t key = game.key() + game.quiet_plies();
    if (const auto known = verdicts_.find(key); known != verdicts_.end()) return known->second;
    const auto holds = [&](Move move) {
      const Game next = parlor::after(game, move);
      const int reply = score_at(next);
      const bool purposeful = plies_to_end(reply) < plies || next.quiet_plies() == 0;
      return (score < 0 || (reply < 0 && purposeful)) && comes_in_time(next);
    };
    const Moves moves = game.moves();
    const bool verdict =
        score > 0 ? std::ranges::any_of(moves, holds) : std::ranges::all_of(moves, holds);
    return verdicts_[key] = verdict;
  }

  const Endgames* tables_;
  std::vector<std::uint64_t> drawing_keys_;  ///< One more visit to any of these is a draw.
  std::unordered_map<std::uint64_t, bool> verdicts_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

std::optional<parlor::Finding<Move>> exact_finding(const Endgames& tables, const Game& game,
                                                   const parlor::Thinking<Move>& thinking) {
  const auto known = known_score(tables, game, 0);
  if (!known) return std::nullopt;
  ExactPlay play(tables, thinking.history);
  Moves moves = game.moves();
  parlor::Random(thinking.request.seed ^ game.key()).shuffle(moves);
  parlor::Finding<Move> found{.line = {play.best_of(game, moves)}, .progress = 1};
  const int score = play.worth(game, found.line[0]);
  if (score == 0 || decisive(score)) prove(found, score);
  if (score != *known) found.distance = -1;
  for (Game next = parlor::after(game, found.line[0]); std::ssize(found.line) < found.distance;) {
    if (next.outcome().over()) break;
    next.play(found.line.emplace_back(play.best_of(next, next.moves())));
  }
  found.depth = static_cast<int>(found.line.size());
  found.nodes = play.nodes();
  return found;
}

void prove(parlor::Finding<Move>& found, int score) {
  using parlor::Proof;
  found.proof = Proof::draw;
  if (score != 0) {
    found.proof = score > 0 ? Proof::win : Proof::loss;
    found.score = found.distance = plies_to_end(score);
  }
  found.chance = parlor::chance_of(found.proof);
}

}  // namespace checkers
