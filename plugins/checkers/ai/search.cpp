// Principal-variation search with capture extensions, reductions and shallow-search cuts.
#include "ai/search.hpp"

#include <algorithm>

namespace checkers {
namespace {

constexpr std::uint64_t nodes_between_checks = 256;
constexpr std::size_t no_favourite = 255;

/// The first window around the last depth's score.
constexpr int aspiration = 20;

/// A quiet position this far above beta for each ply left is not searched.
constexpr int standing_margin = 60;
constexpr int standing_depth = 4;

/// Nor is one that a search of less than half the depth finds this far above beta.
constexpr int shallow_margin = 40;
constexpr int shallow_margin_per_ply = 10;
constexpr int shallow_depth = 5;

/// After this many plies without progress, a lead starts to melt towards the draw that is coming.
constexpr int patient_plies = 16;

/// Estimates are rounded to 1% of a game, so that moves which hardly differ are equal, and the seed
/// chooses among them.
constexpr int grain = 8;

int standing_of(int estimate, int quiet_plies) {
  constexpr int span = 2 * (quiet_ply_limit - patient_plies);
  const int melted = estimate * (span - std::max(quiet_plies - patient_plies, 0)) / span;
  return (melted + (melted > 0 ? grain : -grain) / 2) / grain * grain;
}

bool threatened(const Board& board) { return board.passed().jumpers() != 0; }

/// By how many plies a step is searched less deeply, when `tried` moves came before it.
int reduction_of(int depth, std::size_t tried, int merit) {
  const int sixteenths = 4 + 3 * static_cast<int>(std::bit_width(static_cast<unsigned>(depth)) *
                                                  std::bit_width(tried));
  return std::max(0, std::min((sixteenths - merit * 12 / MoveHistory::limit) / 16, depth - 2));
}

bool answers(const Transposition& entry, int score, int alpha, int beta) {
  if (entry.bound == Bound::lower) return score >= beta;
  return entry.bound == Bound::exact || score <= alpha;
}

Bound bound_of(int score, int alpha, int beta) {
  if (score >= beta) return Bound::lower;
  return score > alpha ? Bound::exact : Bound::upper;
}

}  // namespace

Search::Search(const Knowledge& knowledge, int table_bits)
    : endgames_(&knowledge.endgames), evaluator_(knowledge.network), table_(table_bits) {}

void Search::forget() {
  table_.clear();
  history_ = {};
}

void Search::begin(const Game& game, std::span<const std::uint64_t> history, Taste taste,
                   Halt halt) {
  if (game.variant() != game_.variant() || game.capture() != game_.capture()) forget();
  game_ = game;
  root_moves_ = game.moves();
  parlor::Random(taste.seed ^ game.key()).shuffle(root_moves_);
  history = history.last(std::min<std::size_t>(history.size(), game.quiet_plies()));
  path_.assign(history.begin(), history.end());
  root_place_ = static_cast<int>(path_.size());
  path_.resize(path_.size() + most_plies + 1, game.key());
  leeway_ = taste.leeway;
  halt_ = std::move(halt);
  halted_ = false;
  nodes_ = 0;
  depth_ = 0;
  score_ = 0;
  table_.grow_older();
}

bool Search::deepen() {
  if (depth_ == most_depth) return false;
  int width = depth_ < 3 || decisive(score_) ? 2 * win_score : aspiration;
  for (int centre = score_;; width *= 3) {
    const Window window{std::max(centre - width, -win_score), std::min(centre + width, win_score)};
    const int score = search_root(depth_ + 1, window);
    if (halted_) return false;
    centre = score;
    if (score <= window.alpha || score >= window.beta) continue;
    score_ = score;
    ++depth_;
    return true;
  }
}

std::vector<Move> Search::line() const {
  std::vector<Move> line{best_move()};
  Game game = parlor::after(game_, best_move());
  while (std::ssize(line) < depth_ && !game.outcome().over()) {
    const Transposition* entry = table_.find(game.key());
    const Moves moves = game.moves();
    const std::size_t place = entry != nullptr ? entry->move : no_favourite;
    if (moves.size() > 1 && place >= moves.size()) break;
    line.push_back(moves[moves.size() > 1 ? place : 0]);
    game.play(line.back());
  }
  return line;
}

Search::Node Search::child_of(const Node& node, Move move) const {
  const Board board = node.board.after(move);
  const std::uint64_t key = board.key();
  table_.prefetch(key);
  return {board, key, move, node.ply + 1, node.board.reversible(move) ? node.quiet_plies + 1 : 0};
}

int Search::search_root(int depth, Window window) {
  const Node root{game_.board(), game_.key(), {}, 0, game_.quiet_plies()};
  const int first_alpha = window.alpha;
  int best = -win_score;
  for (std::size_t at = 0; at < root_moves_.size() && window.alpha < window.beta; ++at) {
    const Node child = child_of(root, root_moves_[at]);
    const int reduction = depth > 4 && at > 2 ? 1 : 0;
    const int score = at == 0 ? -search(child, depth - 1, window.reversed())
                              : search_later_move(child, depth - 1, reduction, window);
    if (halted_) break;
    if (best <= first_alpha) best = std::max(best, score);
    if (score <= window.alpha) continue;
    best = score;
    window.alpha = decisive(score) ? score : score + leeway_;
    std::rotate(root_moves_.begin(), root_moves_.begin() + at, root_moves_.begin() + at + 1);
  }
  return best;
}

int Search::search(const Node& node, int depth, Window window) {
  if (depth <= 0) return quiesce(node, window);
  if (const auto score = enter(node)) return *score;
  // Nothing here can be better than winning with the next move, or worse than having lost.
  if (window.alpha >= win_score - node.ply - 1) return window.alpha;
  if (window.beta <= node.ply - win_score) return window.beta;

  std::size_t favourite = no_favourite;
  int estimate = no_estimate;
  if (const Transposition* entry = table_.find(node.key)) {
    const int score = delayed(entry->score, node.ply);
    const bool trusted = !window.open() && entry->depth >= depth;
    if (trusted && answers(*entry, score, window.alpha, window.beta)) return score;
    favourite = entry->move;
    estimate = entry->estimate;
  }
  if (!window.open() && !decisive(window.beta) && node.board.jumpers() == 0) {
    if (estimate == no_estimate) estimate = evaluator_.evaluate(node.board);
    if (const auto score = prune(node, depth, window.beta, estimate)) return *score;
  }

  const Choice best = try_moves(node, depth, window, favourite);
  if (halted_) return 0;
  table_.store({.key = node.key,
                .score = static_cast<std::int16_t>(delayed(best.score, -node.ply)),
                .estimate = static_cast<std::int16_t>(estimate),
                .depth = static_cast<std::uint8_t>(depth),
                .move = static_cast<std::uint8_t>(best.move),
                .bound = bound_of(best.score, window.alpha, window.beta)});
  return best.score;
}

/// A score of at least beta, when the position is too good to need a full search.
std::optional<int> Search::prune(const Node& node, int depth, int beta, int estimate) {
  const int standing = standing_of(estimate, node.quiet_plies);
  if (standing < beta) return std::nullopt;
  if (depth <= standing_depth) {
    const int safe = standing - standing_margin * depth;
    if (safe >= beta && !threatened(node.board)) return safe;
  }
  if (depth >= shallow_depth) {
    const int margin = shallow_margin + shallow_margin_per_ply * depth;
    const int score = search(node, depth * 2 / 5, {beta + margin - 1, beta + margin});
    if (score >= beta + margin) return decisive(score) ? score : score - margin;
  }
  return std::nullopt;
}

Search::Choice Search::try_moves(const Node& node, int depth, Window window,
                                 std::size_t favourite) {
  const Moves moves = legal_moves(node.board, game_.variant(), game_.capture());
  // A forced move costs no depth, so exchanges are seen to their end.
  if (moves.size() == 1) return {-search(child_of(node, moves[0]), depth, window.reversed()), 0};

  // Once the end of the game is within the depth, every move is searched in full.
  const bool selective = plies_to_end(window.alpha) > depth_ + 1;
  MoveOrder order = ordered(node, moves, favourite);
  Choice best{-win_score, favourite};
  for (std::size_t tried = 0; tried < moves.size() && !halted_; ++tried) {
    const std::size_t place = order.next();
    const Node child = child_of(node, moves[place]);
    int score = 0;
    if (tried == 0) {
      score = -search(child, depth - 1, window.reversed());
    } else {
      const int merit = history_.merit(node.board.turn, node.previous, moves[place]);
      const int reduction =
          selective && moves[place].captured == 0 ? reduction_of(depth, tried, merit) : 0;
      score = search_later_move(child, depth - 1,
                                window.open() ? std::max(reduction - 1, 0) : reduction, window);
    }
    best.score = std::max(best.score, score);
    if (score <= window.alpha) continue;
    window.alpha = score;
    best.move = place;
    if (score < window.beta) continue;
    learn(node, moves, order, tried, depth);
    break;
  }
  return best;
}

/// Tries to show cheaply that a move is no better than the best so far, and else finds its score.
int Search::search_later_move(const Node& child, int depth, int reduction, Window window) {
  const Window null{-window.alpha - 1, -window.alpha};
  int score = -search(child, depth - reduction, null);
  if (score > window.alpha && reduction > 0) score = -search(child, depth, null);
  if (score > window.alpha && score < window.beta) score = -search(child, depth, window.reversed());
  return score;
}

/// Plays out the captures. A mover who may decline them stands on the evaluation if that is better.
int Search::quiesce(const Node& node, Window window) {
  if (const auto score = enter(node)) return *score;
  const bool calm = node.board.jumpers() == 0;
  int best = -win_score;
  if (calm || (game_.capture() == Capture::optional && node.board.steppers() != 0)) {
    best = standing_of(evaluator_.evaluate(node.board), node.quiet_plies);
    if (calm || best >= window.beta) return best;
    window.alpha = std::max(window.alpha, best);
  }
  for (const Move move : legal_moves(node.board, game_.variant(), Capture::forced)) {
    best = std::max(best, -quiesce(child_of(node, move), window.reversed()));
    if (best >= window.beta) break;
    window.alpha = std::max(window.alpha, best);
  }
  return best;
}

/// Counts the node, and gives its score when that takes no search.
std::optional<int> Search::enter(const Node& node) {
  if (++nodes_ % nodes_between_checks == 0 && depth_ > 0 && halt_(nodes_)) halted_ = true;
  const Board& board = node.board;
  if (lone_pieces_draw(board, game_.variant())) return 0;
  if (board.steppers() == 0 && board.jumpers() == 0) return node.ply - win_score;
  if (node.quiet_plies >= quiet_ply_limit || repeats(node)) return 0;
  if (game_.standard() && Endgames::covers(board)) {
    return score_of(endgames_->probe(board), node.ply);
  }
  if (node.ply == most_plies) return material_lead(board);
  path_[root_place_ + node.ply] = node.key;
  return std::nullopt;
}

/// One return to a position counts as a draw: what was best once is best again.
bool Search::repeats(const Node& node) const {
  const int place = root_place_ + node.ply;
  for (int back = 4; back <= std::min(node.quiet_plies, place); back += 2) {
    if (path_[place - back] == node.key) return true;
  }
  return false;
}

MoveOrder Search::ordered(const Node& node, const Moves& moves, std::size_t favourite) const {
  MoveOrder order;
  for (std::size_t place = 0; place < moves.size(); ++place) {
    const Move move = moves[place];
    if (place == favourite) {
      order.add(4 * MoveHistory::limit);
    } else if (move.captured != 0) {
      order.add(3 * MoveHistory::limit + 2 * std::popcount(move.captured) +
                std::popcount(move.captured & node.board.kings));
    } else {
      order.add(history_.merit(node.board.turn, node.previous, move));
    }
  }
  return order;
}

/// Rewards the step that refuted, at the cost of those tried before it.
void Search::learn(const Node& node, const Moves& moves, const MoveOrder& order,
                   std::size_t refuting, int depth) {
  if (moves[order.handed_out(refuting)].captured != 0) return;
  const int bonus = std::min(96 * depth, 1200);
  for (std::size_t tried = 0; tried <= refuting; ++tried) {
    const Move move = moves[order.handed_out(tried)];
    if (move.captured != 0) continue;
    history_.reward(node.board.turn, node.previous, move, tried == refuting ? bonus : -bonus);
  }
}

}  // namespace checkers
