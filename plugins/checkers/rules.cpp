// How a game starts and ends, and the classic evaluation.
#include "rules.hpp"

namespace checkers {
namespace {

constexpr int classic_man = 3;
constexpr int classic_king = 5;
constexpr int classic_capture = 10;

/// By square number, from the owner's home row. Nothing on an edge can be jumped, and a full home
/// row lets no man be crowned.
constexpr std::array<int, square_count> classic_squares{
    3, 3, 3, 3,  //
    2, 1, 1, 1,  //
    1, 1, 1, 2,  //
    2, 1, 1, 1,  //
    1, 1, 1, 2,  //
    2, 1, 1, 1,  //
    1, 1, 1, 2,  //
    2, 2, 2, 2,
};

int classic_worth(const Game& game, Seat seat) {
  int worth = classic_capture * game.captured_by(seat);
  for (Bits rest = game.board().pieces(seat); rest != 0; rest &= rest - 1) {
    const int cell = first_cell(rest);
    worth += (game.board().kings & bit(cell)) != 0 ? classic_king : classic_man;
    worth += classic_squares[square_of(seen_by(seat, cell)) - 1];
  }
  return worth;
}

}  // namespace

Game Game::start(const parlor::Options& options) {
  const auto rules = options.find("rules");
  const bool single_jump = rules != options.end() && rules->second == "single-jump";
  return Game({}, single_jump ? Variant::single_jump : Variant::english);
}

parlor::Outcome Game::outcome() const {
  using parlor::Outcome;
  if (board_.own == 0) return Outcome::win(other(turn()), "all pieces captured");
  if (board_.opposing == 0) return Outcome::win(turn(), "all pieces captured");
  if (lone_pieces_draw(board_, variant_)) return Outcome::draw("one piece each");
  if (board_.steppers() == 0 && board_.jumpers() == 0) {
    return Outcome::win(other(turn()), "no move left");
  }
  return {};
}

parlor::Outcome Game::adjudicate() const {
  if (quiet_plies_ < quiet_ply_limit) return {};
  return parlor::Outcome::draw("40 moves without a capture or a man's move");
}

int Game::evaluate() const {
  return classic_worth(*this, turn()) - classic_worth(*this, other(turn()));
}

}  // namespace checkers
