// Principal-variation search, and the search of captures past its horizon.
#include "ai/search.hpp"

#include <algorithm>
#include <utility>

#include "ai/selectivity.hpp"

namespace draughts {
namespace {

constexpr std::uint64_t nodes_between_polls = 1024;

/// The most plies that settling can play without restarting a count: a step and three captures.
constexpr int longest_settling = 4;

/// Moves a win or a loss `plies` nearer to its end.
int nearer(int score, int plies) {
  if (estimated(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

/// Once the game is in the tables, this steers the winner to the end: it takes pieces, and crowns
/// its own before the loser does.
int winning_progress(const Game& game) {
  return game.evaluate() - 200 * count(game.board().opposing);
}

/// More than any `winning_progress`: it is for positions whose way to the end is known.
constexpr int best_progress = 2000;

}  // namespace

void Search::begin(const Game& root, std::span<const std::uint64_t> earlier, MustStop must_stop) {
  root_ = {root, root.key(), Move(0, 0), 0};
  past_tables_ = knowledge_.endgames.covers(root.board());
  root_place_ = earlier.size();
  keys_.assign(earlier.begin(), earlier.end());
  keys_.resize(root_place_ + most_plies + 1, root_.key);
  must_stop_ = std::move(must_stop);
  nodes_ = 0;
  stopped_ = false;
}

int Search::score_of(Move move, int depth, Window window, std::size_t earlier) {
  return search_move(root_, move, depth, window, earlier);
}

std::vector<Move> Search::line_from(Move move, int length) {
  std::vector<Move> line{move};
  for (Node node = child(root_, move); node.ply < length; node = child(node, line.back())) {
    if (node.game.adjudicate().over() || repeats(node)) break;
    const Moves moves = node.game.moves();
    const auto memory = recall(node);
    const std::size_t best = memory ? memory->move : 0;
    if (best >= moves.size() || (!memory && moves.size() > 1)) break;
    line.push_back(moves[best]);
  }
  return line;
}

/// In an ending, and late in the kings' count, a position's worth depends on the plies left.
std::uint64_t Search::Node::table_key() const {
  if (board().kings == 0) return key;
  const auto countdown = game.countdown();
  return countdown && countdown->plies_left() <= 32 ? key ^ parlor::mix(countdown->plies_left())
                                                    : key;
}

Search::Node Search::child(const Node& node, Move move) {
  Node next{node.game, 0, move, node.ply + 1};
  next.game.play(move);
  next.key = next.game.key();
  table_.prefetch(next.key);
  keys_[root_place_ + next.ply] = next.key;
  return next;
}

void Search::count_node() {
  if (++nodes_ % nodes_between_polls == 0 && must_stop_(nodes_)) stopped_ = true;
}

/// One return to a position counts as a draw: whoever could do better would have done so before.
bool Search::repeats(const Node& node) const {
  const std::size_t place = root_place_ + node.ply;
  const std::size_t reach = std::min<std::size_t>(node.game.counts().king_plies, place);
  for (std::size_t back = 4; back <= reach; back += 2) {
    if (keys_[place - back] == node.key) return true;
  }
  return false;
}

/// The score of a position that the rules or the tables decide.
std::optional<int> Search::known_score(const Node& node) const {
  const Board& board = node.board();
  if (!board.can_step() && !board.can_capture()) return node.ply - win_score;
  if (node.game.counts().expired(board.variant) || repeats(node)) return 0;
  if (!knowledge_.endgames.covers(board)) return std::nullopt;
  const int score = table_score(board, node.ply);
  if (score != 0 && past_tables_) return std::nullopt;
  return score;
}

int Search::table_score(const Board& board, int ply) const {
  const Value value = knowledge_.endgames.probe(board);
  if (value == Value::draw) return 0;
  int score =
      table_win + winning_progress(Game(value == Value::win ? board : board.passed())) - ply;
  if (past_tables_) {
    const auto plies = knowledge_.endgames.hunt_plies(board);
    if (plies) score = table_win + best_progress - ply - *plies;
  }
  return value == Value::win ? score : -score;
}

std::optional<Memory> Search::recall(const Node& node) {
  auto memory = table_.recall(node.table_key());
  if (memory) memory->score = nearer(memory->score, -node.ply);
  return memory;
}

void Search::remember(const Node& node, int depth, Window window, Choice best) {
  Bound bound = Bound::exact;
  if (best.score >= window.beta) bound = Bound::lower;
  if (best.score <= window.alpha) bound = Bound::upper;
  table_.remember(node.table_key(), {nearer(best.score, node.ply), depth, bound, best.move});
}

int Search::search(const Node& node, int depth, Window window) {
  if (depth <= 0 && node.board().kings == 0) {
    return settle(node.board(), node.ply, window, selectivity::horizon_credit);
  }
  if (const auto known = known_score(node)) {
    count_node();
    return *known;
  }
  if (depth <= 0 || node.ply >= most_plies) {
    // Settling knows nothing of the counts, so it may not play on where one is about to end.
    const auto countdown = node.game.countdown();
    const bool urgent = countdown && countdown->plies_left() <= longest_settling;
    if (!urgent || node.game.quiet() || node.ply >= most_plies) {
      return settle(node.board(), node.ply, window, urgent ? 0 : selectivity::horizon_credit);
    }
    depth = 1;
  }
  count_node();
  // No win from here can be quicker than one that is already known.
  if (const int quickest = win_score - node.ply - 1; window.alpha >= quickest) return quickest;

  const Moves moves = node.game.moves();
  // A forced move costs no depth, so that a shot is seen to its end.
  if (moves.size() == 1) return -search(child(node, moves[0]), depth, -window);

  const auto memory = recall(node);
  if (!window.wide()) {
    const bool decides = memory && (memory->at_least(window.beta) || memory->at_most(window.alpha));
    if (decides && memory->depth >= depth) return memory->score;
    if (const auto score = cut_early(node, depth, window.beta)) return *score;
  }
  const Choice best = search_moves(node, moves, depth, window, memory ? memory : recall(node));
  if (!stopped_) remember(node, depth, window, best);
  return best.score;
}

/// A score above `beta` that makes a full search needless. It is never a win, so proofs stay sound.
std::optional<int> Search::cut_early(const Node& node, int depth, int beta) {
  const Board& board = node.board();
  if (!estimated(beta) || past_tables_) return std::nullopt;
  if (depth <= selectivity::standing_depth && !board.can_capture() &&
      !board.passed().can_capture()) {
    const int score = knowledge_.evaluate(board) - selectivity::standing_margin(depth);
    if (score >= beta) return score;
  }
  if (depth >= selectivity::probing_depth) {
    const int margin = selectivity::probe_margin(depth);
    const int score =
        search(node, selectivity::probe_depth(depth), Window::above(beta + margin - 1));
    if (score >= beta + margin) return std::min(score - margin, most_evaluation);
  }
  return std::nullopt;
}

/// Whether the remembered move is much better than every other.
bool Search::singular(const Node& node, const Moves& moves, int depth, const Memory& memory) {
  if (depth < selectivity::singular_depth || memory.depth < depth - 3 ||
      memory.bound == Bound::upper || !estimated(memory.score)) {
    return false;
  }
  const Window bar = Window::above(memory.score - selectivity::singular_margin);
  for (std::size_t at = 0; at < moves.size() && !stopped_; ++at) {
    if (at == memory.move) continue;
    if (-search(child(node, moves[at]), depth / 2 - 1, -bar) > bar.alpha) return false;
  }
  return true;
}

Search::Choice Search::search_moves(const Node& node, const Moves& moves, int depth, Window window,
                                    const std::optional<Memory>& memory) {
  MoveOrder order(moves.size(), [&](std::size_t at) {
    if (memory && memory->move == at) return 2 * History::most_merit;
    return history_.merit(node.game.turn(), node.last, moves[at]);
  });
  Choice best{-win_score, 0};
  for (std::size_t turn = 0; turn < moves.size() && !stopped_; ++turn) {
    const std::size_t at = order.next();
    const bool extended =
        turn == 0 && window.wide() && memory && singular(node, moves, depth, *memory);
    const int score = search_move(node, moves[at], extended ? depth + 1 : depth, window, turn);
    // When all moves fail, their scores are only bounds, and the first remains the best guess.
    if (turn == 0 || score > window.alpha) best.move = at;
    best.score = std::max(best.score, score);
    if (score >= window.beta) {
      learn_from_cut(node, moves, order, turn, depth);
      break;
    }
    window.alpha = std::max(window.alpha, score);
  }
  return best;
}

/// Each search is made only if the cheaper one before it suggests that the move is the best.
int Search::search_move(const Node& node, Move move, int depth, Window window,
                        std::size_t earlier) {
  const Node next = child(node, move);
  if (earlier == 0) return -search(next, depth - 1, -window);
  const int merit = history_.merit(node.game.turn(), node.last, move);
  const int reduction =
      move.captured() == 0 ? selectivity::reduction(depth, earlier, merit, window) : 0;
  const Window narrow = Window::above(window.alpha);
  int score = -search(next, depth - 1 - reduction, -narrow);
  if (score > window.alpha && reduction > 0) score = -search(next, depth - 1, -narrow);
  if (score > window.alpha && score < window.beta) score = -search(next, depth - 1, -window);
  return score;
}

void Search::learn_from_cut(const Node& node, const Moves& moves, const MoveOrder& order,
                            std::size_t turn, int depth) {
  if (moves[0].captured() != 0) return;
  history_.praise(node.game.turn(), node.last, moves[order.given(turn)], depth);
  for (std::size_t earlier = 0; earlier < turn; ++earlier) {
    history_.blame(node.game.turn(), node.last, moves[order.given(earlier)], depth);
  }
}

/// Plays on until the position is calm enough to evaluate. Captures are always played out. While
/// `credit` lasts, a threat must be met, and a man may be offered in the hope of a shot.
int Search::settle(const Board& board, int ply, Window window, int credit) {
  count_node();
  if (board.can_capture()) return settle_moves(board, captures_of(board), ply, window, credit);
  if (!board.can_step()) return ply - win_score;
  if (knowledge_.endgames.covers(board)) return table_score(board, ply);
  if (credit > 0 && board.passed().can_capture()) {
    return settle_moves(board, steps_of(board), ply, window, credit - 1);
  }
  const int standing = knowledge_.evaluate(board);
  if (credit == 0 || standing >= window.beta) return standing;
  window.alpha = std::max(window.alpha, standing);
  return std::max(standing, settle_moves(board, offers_of(board), ply, window, credit - 1));
}

int Search::settle_moves(const Board& board, const Moves& moves, int ply, Window window,
                         int credit) {
  int best = -win_score;
  for (const Move move : moves) {
    best = std::max(best, -settle(board.after(move), ply + 1, -window, credit));
    if (best >= window.beta) break;
    window.alpha = std::max(window.alpha, best);
  }
  return best;
}

}  // namespace draughts
