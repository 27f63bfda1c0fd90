// Between the bitboards and the square numbers of the shared notation.
#include "rules.hpp"

namespace checkers {
namespace {

checkerboard::Situation situation_of(const Game& game) {
  checkerboard::Situation situation{dialect, setup_of(game.board()), game.ways()};
  if (game.capture() == Capture::optional) {
    situation.dialect.captures = checkerboard::Captures::optional;
  }
  return situation;
}

}  // namespace

checkerboard::Setup setup_of(const Board& board) {
  checkerboard::Setup setup{.turn = board.turn};
  for (const Seat seat : {Seat::first, Seat::second}) {
    for (Bits rest = board.pieces(seat); rest != 0; rest &= rest - 1) {
      const int cell = first_cell(rest);
      setup.pieces.push_back({square_of(cell), seat, (board.kings & bit(cell)) != 0});
    }
  }
  return setup;
}

Board board_of(const checkerboard::Setup& setup) {
  Board board{.own = 0, .opposing = 0, .turn = setup.turn};
  for (const auto [square, seat, king] : setup.pieces) {
    (seat == board.turn ? board.own : board.opposing) |= square_bit(square);
    if (king) board.kings |= square_bit(square);
  }
  return board;
}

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

parlor::Refusal why_stuck(const Game& game, int square) {
  return situation_of(game).why_stuck(square);
}

std::vector<Move> fitting_moves(const Game& game, const Path& squares) {
  const Moves legal = game.moves();
  std::vector<Move> fitting;
  for (const std::size_t place : situation_of(game).fitting_moves(squares))
    fitting.push_back(legal[place]);
  return fitting;
}

parlor::Result<Move> find_move(const Game& game, const Path& squares) {
  // A path that is written in full needs no search, and records hold little else.
  for (const Move move : game.moves()) {
    const bool ends_fit =
        square_of(move.from) == squares.front() && square_of(move.to) == squares.back();
    if (ends_fit && path_of(move) == squares) return move;
  }
  const auto place = situation_of(game).find_move(squares);
  if (!place) return place.refusal();
  return game.moves()[*place];
}

}  // namespace checkers
