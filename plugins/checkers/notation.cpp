// Between the bitboards and the square numbers of the shared notation.
#include "rules.hpp"

namespace checkers {
namespace {

checkerboard::Setup setup_of(const Board& board) {
  checkerboard::Setup setup{.turn = board.turn};
  for (const Seat seat : {Seat::first, Seat::second}) {
    for (Bits rest = board.pieces(seat); rest != 0; rest &= rest - 1) {
      const int cell = first_cell(rest);
      setup.pieces.push_back({square_of(cell), seat, (board.kings & bit(cell)) != 0});
    }
  }
  return setup;
}

checkerboard::Situation situation_of(const Game& game) {
  return {dialect, setup_of(game.board()), game.ways()};
}

}  // namespace

parlor::Result<Game> Game::parse(std::string_view text, const parlor::Options& options) {
  const auto setup = checkerboard::read_fen(dialect, text);
  if (!setup) return setup.refusal();
  Board board{.own = 0, .opposing = 0, .turn = setup->turn};
  for (const auto [square, seat, king] : setup->pieces) {
    (seat == board.turn ? board.own : board.opposing) |= square_bit(square);
    if (king) board.kings |= square_bit(square);
  }
  Game game(board, start(options).variant());
  game.quiet_plies_ = setup->quiet_plies;
  return game;
}

std::string Game::position() const { return checkerboard::write_fen(dialect, setup_of(board_)); }

Path path_of(Move move) {
  int cell = move.from;
  Path path{square_of(cell)};
  for (int hop = 0; hop + 1 < std::popcount(move.captured); ++hop) {
    cell += 2 * diagonals[move.route >> (2 * hop) & 3];
    path.push_back(square_of(cell));
  }
  path.push_back(square_of(move.to));
  return path;
}

std::vector<checkerboard::Way> Game::ways() const {
  std::vector<checkerboard::Way> all;
  for (const Move move : moves()) {
    all.push_back({path_of(move), std::popcount(move.captured), all.size()});
  }
  return all;
}

parlor::Refusal why_stuck(const Game& game, int square) {
  return situation_of(game).why_stuck(square);
}

parlor::Result<Move> find_move(const Game& game, const Path& squares) {
  const auto place = situation_of(game).find_move(squares);
  if (!place) return place.refusal();
  return game.moves()[*place];
}

std::string Game::name(Move move) {
  return checkerboard::name_of(dialect.squares, {path_of(move), std::popcount(move.captured)});
}

parlor::Result<Move> Game::read(std::string_view text) const {
  const auto squares = checkerboard::read_path(dialect, text);
  if (!squares) return squares.refusal();
  return find_move(*this, *squares);
}

}  // namespace checkers
