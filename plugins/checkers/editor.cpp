// Setting up a position of Checkers by hand.
#include "editor.hpp"

#include "checkerboard/layout.hpp"
#include "view/table.hpp"

namespace checkers {

parlor::EditorKit Editor::kit(const parlor::Options& /*options*/) {
  return checkerboard::kit_for(dialect);
}

parlor::EditorLayout Editor::layout_of(const Game& game) {
  return checkerboard::layout_of(dialect, setup_of(game.board()));
}

parlor::Result<Game> Editor::game_of(const parlor::EditorLayout& layout) {
  const checkerboard::Setup setup = checkerboard::setup_of(layout);
  if (const auto refusal = checkerboard::impossibility(dialect, setup)) return *refusal;
  return Game(board_of(setup));
}

/// It asks for no moves, of which an impossible position may have more than a list holds.
void Editor::draw(parlor::Canvas& canvas, const parlor::EditorLayout& layout,
                  const parlor::View& view) {
  const Game game(board_of(checkerboard::setup_of(layout)));
  const parlor::Scene<Game> scene{view};
  Table table{canvas, game, scene};
  const auto carried = dialect.squares.named(view.dragged);
  if (carried && (game.board().occupied() & square_bit(*carried)) != 0) table.route = {{*carried}};
  fit_board(canvas, Trays::hidden);
  draw_board(table);
  draw_pieces(table, Trays::hidden);
  add_targets(table, game.board().occupied());
}

}  // namespace checkers
