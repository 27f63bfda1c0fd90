// Moves as people see and hear them.
#include "names.hpp"

#include <algorithm>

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
  const checkerboard::Squares squares = dialect_of(board.variant).squares;
  const auto named = [&](int cell) { return squares.name(board.geometry().square_of(cell)); };
  const bool king = (board.kings & bit(move.from())) != 0;
  std::string words = (king ? "king on " : "") + named(move.from());
  if (move.captured() != 0) {
    std::vector<std::string> victims;
    for (Bits rest = move.captured(); rest != 0; rest = without_first(rest)) {
      victims.push_back(named(first_cell(rest)));
    }
    words += " takes " + checkerboard::listed(victims, "and") + ',';
  }
  words += " to " + named(move.to());
  const bool crowned = !king && (board.after(move).kings & bit(move.to())) != 0;
  return crowned ? words + ", crowned" : words;
}

}  // namespace draughts
