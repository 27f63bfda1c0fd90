// The picture of a game: the board, its marks, the pieces and those that were captured.
#pragma once

#include "rules.hpp"
#include "selection.hpp"
#include "view/board.hpp"

namespace chess {

/// What the parts of one frame share.
struct Table {
  BoardPicture board;
  const Game& game;
  const parlor::Scene<Game>& scene;
  Selection selection;

  const Position& position() const { return game.board(); }
};

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::Scene<Game>& scene);

/// The square on which a move is marked. In Chess960 castling is marked on the rook.
Square destination_of(const Game& game, Move move);

/// The last move, a check, the chosen piece and where it may go.
void draw_marks(const Table& table);
void draw_pieces(const Table& table);

/// How many of that kind the side lacks. A pawn that has become something else is not lacking.
int captured_count(const Placement& pieces, Seat side, Kind kind);

}  // namespace chess
