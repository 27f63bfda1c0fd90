// Between the bitboards and the square numbers of the shared notation.
#include "notation.hpp"

#include <utility>

namespace draughts {

using parlor::phrase;

checkerboard::Setup setup_of(const Board& board) {
  checkerboard::Setup setup{.turn = board.turn};
  for (int square = 1; square <= board.geometry().square_count(); ++square) {
    const Bits here = bit(board.geometry().cell_of(square));
    if ((board.occupied() & here) == 0) continue;
    const Seat seat = (board.pieces(white) & here) != 0 ? white : black;
    setup.pieces.push_back({square, seat, (board.kings & here) != 0});
  }
  return setup;
}

checkerboard::Way way_of(const Board& board, Move move, Cells route) {
  for (int& stop : route) stop = board.geometry().square_of(stop);
  return {std::move(route), count(move.captured())};
}

checkerboard::Dialect dialect_of(Variant variant) {
  using checkerboard::Naming;
  const bool brazilian = variant == Variant::brazilian;
  return {.squares = {geometry_of(variant).size, brazilian ? Naming::algebraic : Naming::numbers},
          .black = black,
          .colours = {phrase("White"), phrase("Black")},
          // TRANSLATORS: A man is a piece that is not yet a king.
          .piece_names = {{{phrase("White man"), phrase("White king")},
                           {phrase("Black man"), phrase("Black king")}}},
          .army_size = geometry_of(variant).army_size(),
          .kings = checkerboard::Kings::flying,
          .captures = checkerboard::Captures::most_pieces,
          .example_position = brazilian ? "W:Wa1,Kc3:Bh8" : "W:W31-50:B1-20",
          .example_step = brazilian ? "c3-d4" : "32-28",
          .example_capture = brazilian ? "d4xf6" : "28x19"};
}

checkerboard::Situation situation_of(const Board& board) {
  checkerboard::Situation situation{dialect_of(board.variant), setup_of(board)};
  const Moves moves = legal_moves(board);
  for (std::size_t at = 0; at < moves.size(); ++at) {
    for (Cells& route : routes_of(board, moves[at])) {
      situation.ways.emplace_back(way_of(board, moves[at], std::move(route))).move = at;
    }
  }
  return situation;
}

}  // namespace draughts
