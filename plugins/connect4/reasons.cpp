#include "reasons.hpp"

#include "four_in_line/reasons.hpp"
#include "info.hpp"

namespace connect4 {
namespace {

using parlor::arg;
using parlor::phrase;

struct CoachedBoard {
  using Game = connect4::Game;

  static Cells playable(const Game& game) { return landing_cells(game.filled()); }
  static Cells threats(const Game& game, parlor::Seat seat) {
    return threat_cells(game.discs(seat), game.filled());
  }
  static Cells four_through(const Game& game, parlor::Seat seat, Cells cell) {
    return cells_in_fours(game.discs(seat) | cell);
  }
  static Cells stack(Game::Move column) { return column_cells(column); }
  static Cells above(Cells cells) { return cells << 1; }

  static std::string seat_name(parlor::Seat seat) { return colour_names[index(seat)]; }
  static std::string where(Cells cell) {
    return phrase("in column {column}", arg<"column">(column_of(cell) + 1));
  }
  static std::string four_name(Cells /*four*/) { return phrase("four in a row"); }
};

}  // namespace

std::optional<parlor::Reason> reason_in(const Game& game, const parlor::Case<Game::Move>& asked) {
  return four_in_line::Coach<CoachedBoard>(game, asked).reason();
}

}  // namespace connect4
