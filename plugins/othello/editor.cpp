// Setting up a position of Othello by hand.
#include "othello/editor.hpp"

#include "othello/view.hpp"

namespace othello {
namespace {

using parlor::arg;
using parlor::phrase;

/// In the kit, after the empty square.
constexpr std::size_t disc_of(parlor::Seat seat) { return 1 + index(seat); }

Game as_laid_out(const parlor::EditorLayout& layout) {
  Board board{0, 0};
  for (int square = 0; square < square_count; ++square) {
    if (layout.pieces[square] == disc_of(layout.turn)) board.own |= bit(square);
    if (layout.pieces[square] == disc_of(other(layout.turn))) board.other |= bit(square);
  }
  return {board, layout.turn};
}

/// Those of the discs that a chain of touching discs joins to one of `roots`.
Bits joined_to(Bits roots, Bits discs) {
  Bits joined = roots & discs;
  for (Bits before = 0; joined != before; joined |= neighbours(joined) & discs) before = joined;
  return joined;
}

}  // namespace

parlor::EditorKit Editor::kit(const parlor::Options& /*options*/) {
  parlor::EditorKit kit{.pieces = {{"empty", phrase("Empty")},
                                   {"black", phrase("Black disc")},
                                   {"white", phrase("White disc")}}};
  for (Move square = 0; square < square_count; ++square) kit.places.push_back(move_name(square));
  return kit;
}

parlor::EditorLayout Editor::layout_of(const Game& game) {
  parlor::EditorLayout layout{.turn = game.turn(),
                              .pieces = std::vector<std::size_t>(square_count)};
  for (const parlor::Seat seat : {parlor::Seat::first, parlor::Seat::second}) {
    for (const int square : Squares{game.discs(seat)}) layout.pieces[square] = disc_of(seat);
  }
  return layout;
}

/// A disc may stand alone in a corner, since that is how a handicap is given.
parlor::Result<Game> Editor::game_of(const parlor::EditorLayout& layout) {
  const Game game = as_laid_out(layout);
  const Bits centre = ~start_board.empty();
  const Bits discs = ~game.board().empty();
  if (const Bits gaps = centre & ~discs; gaps != 0) {
    return parlor::Refusal{
        phrase("The four middle squares are never empty. Put a disc on {square}.",
               arg<"square">(move_name(*Squares{gaps})))};
  }
  if (const Bits strays = discs & ~joined_to(centre | corners, discs); strays != 0) {
    return parlor::Refusal{phrase("The disc on {square} is cut off from the middle.",
                                  arg<"square">(move_name(*Squares{strays})))};
  }
  return game;
}

void Editor::draw(parlor::Canvas& canvas, const parlor::EditorLayout& layout,
                  const parlor::View& view) {
  parlor::Scene<Game> scene{view};
  scene.aids = false;
  scene.interactive = false;
  draw_game(canvas, as_laid_out(layout), scene);
}

}  // namespace othello
