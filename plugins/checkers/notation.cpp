// Between the bitboards and the square numbers of the shared notation.
#include "rules.hpp"

namespace checkers {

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

}  // namespace checkers
