// How a game starts and ends, how it is written, and the classic evaluation.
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
  const auto chosen = [&](const char* id, std::string_view value) {
    return options.contains(id) && options.at(id) == value;
  };
  return Game({}, chosen("rules", "single-jump") ? Variant::single_jump : Variant::english,
              chosen("capture", "optional") ? Capture::optional : Capture::forced);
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

parlor::Result<Game> Game::parse(std::string_view text, const parlor::Options& options) {
  const auto setup = checkerboard::read_fen(dialect, text);
  if (!setup) return setup.refusal();
  Game game = start(options);
  game.board_ = board_of(*setup);
  game.quiet_plies_ = setup->quiet_plies;
  return game;
}

std::string Game::position() const { return checkerboard::write_fen(dialect, setup_of(board_)); }

std::vector<checkerboard::Way> Game::ways() const {
  std::vector<checkerboard::Way> all;
  for (const Move move : moves()) {
    all.push_back({path_of(move), std::popcount(move.captured), all.size()});
  }
  return all;
}

std::string Game::name(Move move) {
  return checkerboard::name_of(dialect.squares, {path_of(move), std::popcount(move.captured)});
}

parlor::Result<Move> Game::read(std::string_view text) const {
  const auto squares = checkerboard::read_path(dialect, text);
  if (!squares) return squares.refusal();
  return find_move(*this, *squares);
}

std::vector<Move> Game::candidates(std::string_view text) const {
  const auto squares = checkerboard::read_path(dialect, text);
  return squares ? fitting_moves(*this, *squares) : std::vector<Move>{};
}

}  // namespace checkers
