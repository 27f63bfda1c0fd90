// Moves as text, and the reason why a move is not legal.
#include <algorithm>
#include <cstdlib>

#include "rules.hpp"
#include "scanner.hpp"

namespace checkers {
namespace {

using parlor::Refusal;
using parlor::Result;

template <class Test>
Moves moves_where(const Moves& moves, Test test) {
  Moves chosen;
  for (const Move move : moves) {
    if (test(move)) chosen.add(move);
  }
  return chosen;
}

/// "2x9x18 or 2x11x18".
std::string alternatives(const Moves& moves) {
  std::string text;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    if (at > 0) text += at + 1 == moves.size() ? " or " : ", ";
    text += Game::name(moves[at]);
  }
  return text;
}

Refusal capture_due(const Moves& captures) {
  if (captures.size() == 1) return {"The capture " + alternatives(captures) + " is compulsory."};
  return {"A capture is compulsory: " + alternatives(captures) + "."};
}

/// Whether the move has the same ends as `squares`, and passes the others in order.
bool fits(Move move, const Path& squares) {
  const Path path = path_of(move);
  if (path.front() != squares.front() || path.back() != squares.back()) return false;
  std::size_t next = 1;
  for (std::size_t at = 1; at + 1 < path.size(); ++at) {
    if (next + 1 < squares.size() && path[at] == squares[next]) ++next;
  }
  return next + 1 == squares.size();
}

Refusal why_no_step(const Board& board, const Path& squares) {
  const std::string to = std::to_string(squares[1]);
  const int step = cell_of(squares[1]) - cell_of(squares[0]);
  const bool adjacent = std::abs(step) == 4 || std::abs(step) == 5;
  if ((board.occupied() & square_bit(squares[1])) != 0) return {"Square " + to + " is taken."};
  if (adjacent && (board.heading(step) & square_bit(squares[0])) == 0) {
    return {"Only a king can move backwards."};
  }
  return {"With nothing to capture, a piece moves one square diagonally."};
}

Refusal why_illegal(const Game& game, const Path& squares) {
  const Moves legal = game.moves();
  const int from = cell_of(squares.front());
  const Moves own = moves_where(legal, [&](Move move) { return move.from == from; });
  if (own.empty()) return why_stuck(game, squares.front());
  if (own[0].captured == 0) return why_no_step(game.board(), squares);
  const Moves longer = moves_where(own, [&](Move move) {
    return std::ranges::mismatch(squares, path_of(move)).in1 == squares.end();
  });
  if (longer.empty()) return capture_due(legal);
  return {"The capture must be finished: " + alternatives(longer) + "."};
}

Result<Path> read_squares(std::string_view text) {
  const Refusal malformed{"A move is square numbers joined by - or x, such as 11-15 or 15x22."};
  Scanner scanner(text);
  Path squares;
  do {
    const auto square = scanner.take_number();
    if (!square || squares.size() > army_size) return malformed;
    if (*square < 1 || *square > square_count) {
      return Refusal{"There is no square " + std::to_string(*square) + ": they run from 1 to 32."};
    }
    squares.push_back(*square);
  } while (scanner.take_dash() || scanner.take({"x", "X", "×", ":"}));
  while (scanner.take({"!", "?", "*"})) {
  }
  if (squares.size() < 2 || !scanner.done()) return malformed;
  return squares;
}

}  // namespace

Path path_of(Move move) {
  int cell = move.from;
  Path path{square_of(cell)};
  for (int hop = 0; hop + 1 < std::popcount(move.captured); ++hop) {
    cell += 2 * diagonals[move.route >> (2 * hop) & 3];
    path.push_back(square_of(cell));
  }
  path.push_back(square_of(move.to));
  return path;
}

Refusal why_stuck(const Game& game, int square) {
  const Board& board = game.board();
  const std::string number = std::to_string(square);
  if ((board.vacant() & square_bit(square)) != 0) return {"There is no piece on " + number + "."};
  if ((board.opposing & square_bit(square)) != 0) {
    return {"The piece on " + number + " is " + std::string(colour_of(other(board.turn))) +
            "'s, and it is " + std::string(colour_of(board.turn)) + "'s turn."};
  }
  if (board.jumpers() != 0) return capture_due(game.moves());
  return {"The piece on " + number + " is blocked."};
}

Result<Move> find_move(const Game& game, const Path& squares) {
  const Moves fitting = moves_where(game.moves(), [&](Move move) { return fits(move, squares); });
  if (fitting.empty()) return why_illegal(game, squares);
  if (fitting.size() == 1) return fitting[0];
  for (const Move move : fitting) {
    if (path_of(move) == squares) return move;
  }
  return Refusal{"The capture is ambiguous: it could be " + alternatives(fitting) + "."};
}

std::string Game::name(Move move) {
  std::string text;
  for (const int square : path_of(move)) {
    if (!text.empty()) text += move.captured != 0 ? 'x' : '-';
    text += std::to_string(square);
  }
  return text;
}

Result<Move> Game::read(std::string_view text) const {
  const auto squares = read_squares(text);
  if (!squares) return squares.refusal();
  return find_move(*this, *squares);
}

}  // namespace checkers
