#include "ai/tree.hpp"

#include <utility>

#include "ai/endings.hpp"
#include "ai/move_picker.hpp"
#include "ai/selectivity.hpp"
#include "board/material.hpp"
#include "board/moves.hpp"

namespace chess {
namespace {

constexpr std::uint64_t nodes_between_polls = 256;

/// So near the fifty-move rule, a score found by another path says little.
constexpr int trusted_quiet_plies = 90;

}  // namespace

Tree::Tree(const Knowledge& knowledge, Transpositions& table)
    : knowledge_(knowledge), table_(table), evaluator_(*knowledge.network) {}

void Tree::begin(const Position& root, std::span<const std::uint64_t> earlier, Attention attention,
                 StopTest must_stop) {
  root_ = root;
  path_.begin(root, earlier);
  attention_ = attention;
  must_stop_ = std::move(must_stop);
  solved_for_.reset();
  if (BishopKnightEnding::covers(root.pieces()) && knowledge_.bishop_knight_ending.solved()) {
    solved_for_ = bare_king(root.pieces(), black) ? white : black;
  }
  nodes_ = 0;
  stopped_ = false;
  frames_[1].killer = {};
}

int Tree::search_root_move(Move move, int number, int depth, Window window) {
  root_depth_ = depth;
  Node node{.position = root_, .depth = depth, .window = window};
  if (number == 1) appraise(node);
  look_around(node);
  node.improving = true;
  return search_move(node, attempt_at(node, move, number));
}

int Tree::search(const Position& position, int ply, int depth, Window window, Expect expect) {
  if (depth <= 0) return quiesce(position, ply, window, expect);
  Node node{.position = position, .ply = ply, .depth = depth, .window = window, .expect = expect};
  if (const auto known = enter(node)) return *known;
  appraise(node);
  frames_[ply + 1].killer = {};
  node.circumstances.latest[0] = frames_[ply - 1].arrival;
  if (const auto cut = cut_early(node)) return *cut;
  // Without a remembered move the order is poor, and a shallower search finds one for next time.
  if (depth >= 4 && !node.memo.move && expect != Expect::no_cut) --node.depth;
  look_around(node);
  return search_moves(node);
}

/// Counts the node, and gives its score if that takes no search.
std::optional<int> Tree::enter(Node& node) {
  if (++nodes_ % nodes_between_polls == 0 && must_stop_(nodes_)) stopped_ = true;
  frames_[node.ply].line.clear();
  if (stopped_ || drawn(node.position, node.ply)) return 0;
  if (solved_for_ == node.position.turn()) return solved_score(node.position, node.ply);
  if (node.ply >= deepest_ply) return evaluate(node.position);
  path_.visit(node.position, node.ply);

  // A mate from here cannot beat one that is nearer the root.
  if (mated_at(node.ply) >= node.window.beta) return mated_at(node.ply);
  if (-mated_at(node.ply + 1) <= node.window.alpha) return -mated_at(node.ply + 1);

  node.memo = table_.recall(node.position.key(), node.ply);
  const int quiet_plies = node.position.quiet_plies();
  if (decisive(node.memo.score) &&
      quiet_plies + plies_to_mate(node.memo.score) - node.ply > quiet_ply_limit) {
    node.memo = {.move = node.memo.move};
  }
  if (!node.principal() && node.memo.depth >= node.depth && node.memo.settles(node.window) &&
      quiet_plies < trusted_quiet_plies) {
    return node.memo.score;
  }
  return std::nullopt;
}

bool Tree::drawn(const Position& position, int ply) const {
  if (position.quiet_plies() >= quiet_ply_limit) return !position.in_check() || can_move(position);
  const Placement& pieces = position.pieces();
  if (path_.repeats(position, ply) || too_little_material(pieces)) return true;
  if (PawnEnding::covers(pieces)) return !knowledge_.pawn_ending.plies_to_promote(position);
  return bare_king(pieces, position.turn()) && !position.in_check() && !can_move(position);
}

int Tree::solved_score(const Position& position, int ply) const {
  const auto plies = knowledge_.bishop_knight_ending.plies_to_mate(position);
  return plies && position.quiet_plies() + *plies <= quiet_ply_limit ? -mated_at(ply + *plies) : 0;
}

int Tree::evaluate(const Position& position) {
  if (const auto plain = bare_king_score(position, knowledge_.pawn_ending)) return *plain;
  int score = discounted_without_pawns(position, evaluator_.evaluate(position));
  // A lead fades as the fifty-move rule comes near.
  score -= score * std::min(position.quiet_plies(), quiet_ply_limit) / (2 * quiet_ply_limit);
  return std::clamp(score + corrections_->of(position), -most_estimated / 2, most_estimated / 2);
}

void Tree::appraise(Node& node) {
  std::optional<int>& noted = frames_[node.ply].evaluation;
  noted.reset();
  if (node.position.in_check()) return;
  noted = node.estimate = node.evaluation = evaluate(node.position);
  if (!decisive(node.memo.score) &&
      (node.memo.at_least(node.evaluation) || node.memo.at_most(node.evaluation))) {
    node.estimate = node.memo.score;
  }
  node.improving =
      node.ply < 2 || node.evaluation > frames_[node.ply - 2].evaluation.value_or(-beyond_scores);
}

void Tree::look_around(Node& node) {
  for (int back = 1; back <= std::min(node.ply, 2); ++back) {
    node.circumstances.latest[back - 1] = frames_[node.ply - back].arrival;
  }
  node.circumstances.threatened = node.position.pieces().attacked_by(other(node.position.turn()));
}

std::optional<int> Tree::cut_early(const Node& node) {
  if (node.principal() || node.position.in_check()) return std::nullopt;
  if (decisive(node.window.alpha) || decisive(node.window.beta)) return std::nullopt;
  if (node.depth >= 3 && node.estimate >= node.window.beta && besieged(node.position)) {
    return std::nullopt;
  }
  if (far_above_beta(node)) return (node.estimate + node.window.beta) / 2;
  if (const auto cut = cut_by_passing(node)) return cut;
  return cut_by_capturing(node);
}

/// A position that is good enough even after a pass needs no move searched.
std::optional<int> Tree::cut_by_passing(const Node& node) {
  constexpr int checked_depth = 10;
  if (node.ply < passing_from_ply_ || !may_pass(node)) return std::nullopt;
  const int depth = depth_after_passing(node);
  frames_[node.ply].arrival = no_arrival;
  const int score =
      -search(node.position.after_passing(), node.ply + 1, depth, -node.window, node.expect_next());
  if (score < node.window.beta) return std::nullopt;
  if (node.depth >= checked_depth && passing_from_ply_ == 0) {
    // In zugzwang the pass is better than any move, which a search without passes shows.
    passing_from_ply_ = node.ply + 1 + depth;
    const int checked = search(node.position, node.ply, depth, node.window, Expect::no_cut);
    passing_from_ply_ = 0;
    if (checked < node.window.beta) return std::nullopt;
  }
  return decisive(score) ? node.window.beta : score;
}

/// A capture that is far more than good enough in a shallow search will do in a deep one.
std::optional<int> Tree::cut_by_capturing(const Node& node) {
  const int ample = shifted(node.window.beta, 180);
  const int depth = node.depth - 4;
  if (depth < 1 || (node.memo.depth > depth && node.memo.score < ample)) return std::nullopt;
  const Window window = -Window::above(ample - 1);
  for (const Move move : noisy_moves(node.position)) {
    if (!gains_at_least(node.position, move, std::max(ample - node.evaluation, 0))) continue;
    if (attention_.overlooks(node.position, move, node.ply)) continue;
    const Position next = descend(node, move);
    if (-quiesce(next, node.ply + 1, window, Expect::no_cut) < ample) continue;
    const int score = -search(next, node.ply + 1, depth, window, node.expect_next());
    if (score < ample || stopped_) continue;
    table_.remember(node.position.key(), node.ply, {move, score, depth + 1, Bound::lower});
    return score;
  }
  return std::nullopt;
}

int Tree::search_moves(Node& node) {
  const Position& position = node.position;
  const Window asked = node.window;
  MovePicker picker(position, *history_, node.circumstances, node.memo.move,
                    frames_[node.ply].killer);
  Tally tally;
  int number = 0;
  while (const Move move = picker.next()) {
    if (move == node.excluded) continue;
    Attempt attempt = attempt_at(node, move, ++number);
    if (attention_.overlooks(position, move, node.ply)) continue;
    if (!losing(tally.score)) {
      if (too_late_for_quiet_moves(node, number + 1)) picker.skip_quiet_moves();
      if (hopeless(node, attempt)) continue;
    }
    if (const auto cut = test_singularity(node, attempt)) return *cut;
    const int score = search_move(node, attempt);
    if (stopped_) return 0;
    count(node, tally, move, score);
    if (score >= node.window.beta) break;
  }
  if (number == 0 && node.excluded) return asked.alpha;
  if (number == 0) return position.in_check() ? mated_at(node.ply) : 0;
  const bool all_overlooked = tally.score == -beyond_scores;
  if (all_overlooked) return node.evaluation;
  if (!node.excluded) learn(node, tally, bound_of(tally.score, asked));
  return tally.score;
}

Attempt Tree::attempt_at(const Node& node, Move move, int number) const {
  const bool noisy = node.position.noisy(move);
  return {.move = move,
          .number = number,
          .noisy = noisy,
          .merit = noisy ? history_->of_noisy(node.position, move)
                         : history_->of_quiet(node.position, move, node.circumstances)};
}

/// Extends the remembered move if no other comes near it. If another is good enough too, the node
/// is cut with the score that is returned.
std::optional<int> Tree::test_singularity(const Node& node, Attempt& attempt) {
  if (attempt.move != node.memo.move || !may_be_singular(node) || node.ply >= 2 * root_depth_) {
    return std::nullopt;
  }
  const int near = shifted(node.memo.score, -3 * node.depth / 2);
  Node others = node;
  others.depth = (node.depth - 1) / 2;
  others.window = Window::above(near - 1);
  others.expect = node.expect == Expect::cut ? Expect::cut : Expect::no_cut;
  others.excluded = attempt.move;
  const int score = search_moves(others);
  if (score < near) {
    const bool by_far = !node.principal() && score < near - 25 && node.ply < root_depth_;
    attempt.extension = by_far ? 2 : 1;
  } else if (near >= node.window.beta) {
    return near;
  } else if (node.memo.score >= node.window.beta || node.expect == Expect::cut) {
    attempt.extension = -1;
  }
  return std::nullopt;
}

/// A move after the first is only tested against alpha, and less deeply, until it passes.
int Tree::search_move(const Node& node, const Attempt& attempt) {
  const Position next = descend(node, attempt.move);
  const bool forcing = node.ply < 2 * root_depth_ && has_one_answer(next);
  const int depth = node.depth - 1 + (forcing ? std::max(attempt.extension, 1) : attempt.extension);
  const auto within = [&](Window window, int plies, Expect expect) {
    return -search(next, node.ply + 1, plies, -window, expect);
  };
  if (attempt.number == 1) return within(node.window, depth, node.expect_next());

  const int alpha = node.window.alpha;
  const int reduction = reduction_of(node, attempt, next);
  if (reduction > 0) {
    const int score = within(Window::above(alpha), depth - reduction, Expect::cut);
    if (score <= alpha) return score;
  }
  const int score =
      within(Window::above(alpha), depth, node.principal() ? Expect::cut : node.expect_next());
  return node.principal() && score > alpha ? within(node.window, depth, Expect::exact) : score;
}

Position Tree::descend(const Node& node, Move move) {
  Position next = node.position.after(move);
  table_.prefetch(next.key());
  frames_[node.ply].arrival = arrival_of(node.position, move);
  return next;
}

void Tree::count(Node& node, Tally& tally, Move move, int score) {
  tally.score = std::max(tally.score, score);
  if (score <= node.window.alpha) {
    tally.failed.add(move);
    return;
  }
  tally.best = move;
  node.window.alpha = score;
  if (node.principal()) {
    std::vector<Move>& line = frames_[node.ply].line;
    const std::vector<Move>& rest = frames_[node.ply + 1].line;
    line.assign(1, move);
    line.insert(line.end(), rest.begin(), rest.end());
  }
}

void Tree::learn(const Node& node, const Tally& tally, Bound bound) {
  const Position& position = node.position;
  const Memo memo{tally.best, tally.score, node.depth, bound};
  table_.remember(position.key(), node.ply, memo);

  const bool by_capture = tally.best && position.noisy(tally.best);
  if (bound == Bound::lower) {
    const int bonus = history_bonus(node.depth);
    history_->add(position, tally.best, node.circumstances, bonus);
    for (const Move move : tally.failed) {
      if (by_capture && !position.noisy(move)) continue;
      history_->add(position, move, node.circumstances, -bonus);
    }
    if (!by_capture) frames_[node.ply].killer = tally.best;
  }
  if (!position.in_check() && !by_capture && !decisive(tally.score) &&
      (memo.at_least(node.evaluation) || memo.at_most(node.evaluation))) {
    corrections_->learn(position, tally.score - node.evaluation, node.depth);
  }
}

/// Beyond the depth, the mover may stand on the evaluation or capture, but must answer a check.
int Tree::quiesce(const Position& position, int ply, Window window, Expect expect) {
  Node node{.position = position, .ply = ply, .window = window, .expect = expect};
  if (const auto known = enter(node)) return *known;
  appraise(node);
  if (!position.in_check() && node.estimate >= window.beta) return node.estimate;
  return search_captures(node);
}

int Tree::search_captures(Node& node) {
  constexpr int positional_gain = 150;
  const Position& position = node.position;
  const Window asked = node.window;
  MovePicker picker(position, *history_, node.circumstances, node.memo.move, {});
  Tally tally;
  tally.score = position.in_check() ? mated_at(node.ply) : node.estimate;
  node.window.alpha = std::max(asked.alpha, tally.score);
  while (node.window.alpha < asked.beta) {
    if (!losing(tally.score)) {
      picker.skip_quiet_moves();
      picker.skip_losing_captures();
    }
    const Move move = picker.next();
    if (!move) break;
    if (attention_.overlooks(position, move, node.ply)) continue;
    if (!position.in_check() && !move.promotes()) {
      const int hope = node.evaluation + worth(position.captured_by(move)) + positional_gain;
      if (hope <= node.window.alpha && !checks_directly(position, move)) {
        tally.score = std::max(tally.score, hope);
        continue;
      }
    }
    const int score = -quiesce(descend(node, move), node.ply + 1, -node.window, node.expect_next());
    if (stopped_) return 0;
    count(node, tally, move, score);
  }
  table_.remember(position.key(), node.ply,
                  {tally.best, tally.score, 0, bound_of(tally.score, asked)});
  return tally.score;
}

}  // namespace chess
