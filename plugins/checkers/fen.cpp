// Positions as PDN FEN.
#include <optional>

#include "rules.hpp"
#include "scanner.hpp"

namespace checkers {
namespace {

using parlor::Refusal;
using parlor::Result;

Refusal malformed_fen() {
  return {"A position is the side to move and each side's squares, such as B:W6,7,K32:B2."};
}

/// Older books call the first player Red.
std::optional<Seat> take_side(Scanner& scanner) {
  if (scanner.take({"B", "b", "R", "r"})) return Seat::first;
  if (scanner.take({"W", "w"})) return Seat::second;
  return std::nullopt;
}

std::optional<Refusal> place(Board& board, Seat seat, int square, bool king) {
  const std::string number = std::to_string(square);
  if (square < 1 || square > square_count) {
    return Refusal{"There is no square " + number + ": they run from 1 to 32."};
  }
  const Bits piece = square_bit(square);
  if ((board.occupied() & piece) != 0) return Refusal{"Square " + number + " is given twice."};
  Bits& army = seat == board.turn ? board.own : board.opposing;
  army |= piece;
  // Published problems leave out the K of a piece on the far row.
  if (king || (piece & home_row(other(seat))) != 0) board.kings |= piece;
  if (std::popcount(army) > army_size) return Refusal{"A side has at most twelve pieces."};
  return std::nullopt;
}

/// Reads a list such as `1-4,9,K30`, which may be empty or end in a comma.
std::optional<Refusal> take_army(Scanner& scanner, Seat seat, Board& board) {
  do {
    const bool king = scanner.take({"K", "k"});
    const auto first = scanner.take_number();
    if (!first && !king) break;
    const auto last = scanner.take_dash() ? scanner.take_number() : first;
    if (!first || !last || *last < *first) return malformed_fen();
    for (int square = *first; square <= *last; ++square) {
      if (auto refusal = place(board, seat, square, king)) return refusal;
    }
  } while (scanner.take({","}));
  return std::nullopt;
}

Result<Board> take_board(Scanner& scanner) {
  const auto turn = take_side(scanner);
  if (!turn) return malformed_fen();
  Board board{.own = 0, .opposing = 0, .turn = *turn};
  std::optional<Seat> listed;
  for (int army = 0; army < 2; ++army) {
    const auto seat = scanner.take({":"}) ? take_side(scanner) : std::nullopt;
    if (!seat || seat == listed) return malformed_fen();
    if (auto refusal = take_army(scanner, *seat, board)) return *refusal;
    listed = seat;
  }
  if (board.occupied() == 0) return Refusal{"The position has no pieces."};
  return board;
}

std::string army_text(const Board& board, Seat seat) {
  std::string text;
  for (Bits rest = board.pieces(seat); rest != 0; rest &= rest - 1) {
    if (!text.empty()) text += ',';
    if ((board.kings & bit(first_cell(rest))) != 0) text += 'K';
    text += std::to_string(square_of(first_cell(rest)));
  }
  return text;
}

}  // namespace

Result<Game> Game::parse(std::string_view text, const parlor::Options& options) {
  Scanner scanner(text);
  // People paste the whole tag: [FEN "B:W6:B2."]
  if (scanner.take({"["})) scanner.take({"FEN", "Fen", "fen"});
  scanner.take({"\""});
  const auto board = take_board(scanner);
  if (!board) return board.refusal();
  Game game(*board, start(options).variant());
  // Some programs add the plies since the last capture or man's move, and the move number.
  if (scanner.take({":H", ":h"})) game.quiet_plies_ = scanner.take_number().value_or(0);
  if (scanner.take({":F", ":f"})) scanner.take_number();
  for (const std::string_view closing : {".", "\"", "]"}) scanner.take({closing});
  if (!scanner.done()) return malformed_fen();
  return game;
}

std::string Game::position() const {
  return (turn() == Seat::first ? "B:W" : "W:W") + army_text(board_, Seat::second) + ":B" +
         army_text(board_, Seat::first);
}

}  // namespace checkers
