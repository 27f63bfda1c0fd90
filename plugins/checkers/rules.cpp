// How a game starts and ends, how it is written, and the classic evaluation.
#include "rules.hpp"

#include "checkerboard/kinship.hpp"
#include "checkerboard/ply.hpp"

namespace checkers {
namespace {

using parlor::phrase;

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
  if (board_.own == 0) return Outcome::win(other(turn()), phrase("all pieces captured"));
  if (board_.opposing == 0) return Outcome::win(turn(), phrase("all pieces captured"));
  if (lone_pieces_draw(board_, variant_)) return Outcome::draw(phrase("one piece each"));
  if (board_.steppers() == 0 && board_.jumpers() == 0) {
    return Outcome::win(other(turn()), phrase("no move left"));
  }
  return {};
}

parlor::Outcome Game::adjudicate() const {
  if (quiet_plies_ < quiet_ply_limit) return {};
  return parlor::Outcome::draw(phrase("40 moves without a capture or a man's move"));
}

int Game::evaluate() const {
  return classic_worth(*this, turn()) - classic_worth(*this, other(turn()));
}

parlor::Result<Game> Game::parse(std::string_view text, const parlor::Options& options) {
  const auto setup = checkerboard::read_fen(dialect, text);
  if (!setup) return parlor::Refusal{setup.reason() + checkerboard::hint_for_position(text)};
  Game game = start(options);
  game.board_ = board_of(*setup);
  game.quiet_plies_ = setup->quiet_plies;
  return game;
}

std::string Game::position() const { return checkerboard::write_fen(dialect, setup_of(board_)); }

checkerboard::Setup Game::setup() const { return setup_of(board_); }

checkerboard::Situation Game::situation() const {
  checkerboard::Situation now{dialect, setup()};
  if (capture_ == Capture::optional) now.dialect.captures = checkerboard::Captures::optional;
  for (const Move move : moves()) {
    now.ways.push_back({path_of(move), std::popcount(move.captured), now.ways.size()});
  }
  return now;
}

std::string Game::name(Move move) {
  return checkerboard::name_of(dialect.squares, {path_of(move), std::popcount(move.captured)});
}

parlor::Result<Move> Game::read(std::string_view text) const {
  const auto squares = checkerboard::read_path(dialect, text);
  if (!squares) return squares.refusal();
  const Moves legal = moves();
  // A path that is written in full needs no search, and records hold little else.
  for (const Move move : legal) {
    const bool ends_fit =
        square_of(move.from) == squares->front() && square_of(move.to) == squares->back();
    if (ends_fit && path_of(move) == *squares) return move;
  }
  const auto place = situation().find_move(*squares);
  if (!place) return place.refusal();
  return legal[*place];
}

std::vector<Move> Game::candidates(std::string_view text) const {
  return checkerboard::candidates_for(*this, text);
}

}  // namespace checkers
