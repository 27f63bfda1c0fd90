// How a game starts and ends, how it is written, and the simple evaluation.
#include "rules.hpp"

#include <algorithm>

#include "checkerboard/ply.hpp"
#include "notation.hpp"

namespace draughts {
namespace {

using parlor::phrase;

constexpr int simple_man = 100;
constexpr int simple_king = 300;
constexpr int simple_home_guard = 6;

/// The worth of the mover's pieces. A man gains by nearing the crown and the middle columns, and
/// by guarding the home row.
int simple_worth(const Board& position) {
  const Board board = position.upright();
  const int last = board.geometry().size - 1;
  int worth = simple_king * count(board.own & board.kings);
  for (Bits men = board.own & ~board.kings; men != 0; men = without_first(men)) {
    const int advance = last - row_of(first_cell(men));
    const int column = column_of(first_cell(men));
    worth += simple_man + std::min(column, last - column);
    worth += advance == 0 ? simple_home_guard : advance * advance / 4;
  }
  return worth;
}

}  // namespace

std::optional<Variant> variant_named(std::string_view name) {
  if (name == "international") return Variant::international;
  if (name == "brazilian") return Variant::brazilian;
  return std::nullopt;
}

Game Game::start(const parlor::Options& options) {
  const auto rules = options.find("rules");
  const auto variant = rules == options.end() ? std::nullopt : variant_named(rules->second);
  return Game(Board::start(variant.value_or(Variant::international)));
}

parlor::Outcome Game::outcome_without_steps() const {
  using parlor::Outcome;
  if (board_.opposing == 0) return Outcome::win(turn(), phrase("all pieces captured"));
  if (board_.can_capture()) return {};
  return Outcome::win(other(turn()),
                      board_.own == 0 ? phrase("all pieces captured") : phrase("no move left"));
}

parlor::Outcome Game::adjudicate() const {
  if (!counts_.expired(board_.variant)) return {};
  return parlor::Outcome::draw(countdown()->reason);
}

int Game::evaluate() const { return simple_worth(board_) - simple_worth(board_.passed()); }

parlor::Result<Game> Game::parse(std::string_view text, const parlor::Options& options) {
  const Variant variant = start(options).board().variant;
  const auto setup = checkerboard::read_fen(dialect_of(variant), text);
  if (!setup) return setup.refusal();
  Board board{.turn = setup->turn, .variant = variant};
  for (const checkerboard::Piece& piece : setup->pieces) {
    const Bits here = bit(board.geometry().cell_of(piece.square));
    (piece.seat == board.turn ? board.own : board.opposing) |= here;
    board.kings |= piece.king ? here : 0;
  }
  // Only kings can have made the plies that a FEN counts.
  return Game(board, board.kings != 0 ? setup->quiet_plies : 0);
}

std::string Game::position() const {
  return checkerboard::write_fen(dialect_of(board_.variant), setup_of(board_));
}

std::string Game::name(Move move) const {
  return checkerboard::name_of(dialect_of(board_.variant).squares,
                               way_of(board_, move, routes_of(board_, move).at(0)));
}

parlor::Result<Move> Game::read(std::string_view text) const {
  const auto path = checkerboard::read_path(dialect_of(board_.variant), text);
  const auto place = path ? situation_of(board_).find_move(*path) : path.refusal();
  if (!place) return place.refusal();
  return moves()[*place];
}

std::vector<Move> Game::candidates(std::string_view text) const {
  return checkerboard::candidates_for(*this, text);
}

checkerboard::Setup Game::setup() const { return setup_of(board_); }
checkerboard::Situation Game::situation() const { return situation_of(board_); }

}  // namespace draughts
