// Moves as people see and hear them.
#include "names.hpp"

#include <algorithm>

#include "checkerboard/speech.hpp"
#include "notation.hpp"

namespace draughts {

std::string brief_name(const Game& game, Move move) {
  const auto same_ends = [&](Move it) { return it.from() == move.from() && it.to() == move.to(); };
  if (std::ranges::count_if(game.moves(), same_ends) > 1) return game.name(move);
  const Board& board = game.board();
  return checkerboard::name_of(dialect_of(board.variant).squares,
                               way_of(board, move, {move.from(), move.to()}));
}

std::string name_in_words(const Game& game, Move move) {
  const Board& board = game.board();
  const auto square_of = [&](int cell) { return board.geometry().square_of(cell); };
  checkerboard::Spoken spoken{.from = square_of(move.from()),
                              .to = square_of(move.to()),
                              .by_king = (board.kings & bit(move.from())) != 0};
  for (Bits rest = move.captured(); rest != 0; rest = without_first(rest)) {
    spoken.victims.push_back(square_of(first_cell(rest)));
  }
  spoken.crowns = !spoken.by_king && (board.after(move).kings & bit(move.to())) != 0;
  return checkerboard::in_words(dialect_of(board.variant).squares, spoken);
}

}  // namespace draughts
