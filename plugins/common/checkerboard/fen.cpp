// Positions as PDN FEN.
#include "checkerboard/fen.hpp"

#include <algorithm>
#include <optional>

namespace checkerboard {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::Refusal;
using parlor::Result;
using parlor::Seat;

Refusal malformed_fen(const Dialect& dialect) {
  return {phrase("A position is the side to move and each side's squares, such as {example}.",
                 arg<"example">(dialect.example_position))};
}

/// Older books call Black Red.
std::optional<Seat> take_side(const Dialect& dialect, Scanner& scanner) {
  if (scanner.take({"B", "b", "R", "r"})) return dialect.black;
  if (scanner.take({"W", "w"})) return other(dialect.black);
  return std::nullopt;
}

std::optional<Refusal> place(const Dialect& dialect, Piece piece, Setup& setup) {
  const Squares& squares = dialect.squares;
  if (auto refusal = squares.check(piece.square)) return refusal;
  if (setup.on(piece.square) != nullptr) {
    return Refusal{
        phrase("Square {square} is given twice.", arg<"square">(squares.name(piece.square)))};
  }
  // Published problems leave out the K of a piece on the far row.
  piece.king = piece.king || dialect.crowns(piece.seat, piece.square);
  setup.pieces.push_back(piece);
  if (setup.count(piece.seat) > dialect.army_size) {
    return Refusal{dialect.army_size == 12 ? phrase("A side has at most twelve pieces.")
                                           : phrase("A side has at most twenty pieces.")};
  }
  return std::nullopt;
}

/// Reads a list such as `1-4,9,K30`, which may be empty or end in a comma.
std::optional<Refusal> take_army(const Dialect& dialect, Scanner& scanner, Seat seat,
                                 Setup& setup) {
  do {
    const bool king = scanner.take({"K", "k"});
    const auto first = dialect.squares.take(scanner);
    if (!first && !king) break;
    const auto last = scanner.take_dash() ? dialect.squares.take(scanner) : first;
    if (!first || !last || *last < *first) return malformed_fen(dialect);
    for (int square = *first; square <= *last; ++square) {
      if (auto refusal = place(dialect, {square, seat, king}, setup)) return refusal;
    }
  } while (scanner.take({","}));
  return std::nullopt;
}

Result<Setup> take_setup(const Dialect& dialect, Scanner& scanner) {
  const auto turn = take_side(dialect, scanner);
  if (!turn) return malformed_fen(dialect);
  Setup setup{.turn = *turn};
  std::optional<Seat> listed;
  for (int army = 0; army < 2; ++army) {
    const auto seat = scanner.take({":"}) ? take_side(dialect, scanner) : std::nullopt;
    if (!seat || seat == listed) return malformed_fen(dialect);
    if (auto refusal = take_army(dialect, scanner, *seat, setup)) return *refusal;
    listed = seat;
  }
  if (setup.pieces.empty()) return Refusal{phrase("The position has no pieces.")};
  return setup;
}

std::string army_text(const Squares& squares, const Setup& setup, Seat seat) {
  std::string text;
  for (const Piece& piece : setup.pieces) {
    if (piece.seat != seat) continue;
    if (!text.empty()) text += ',';
    if (piece.king) text += 'K';
    text += squares.name(piece.square);
  }
  return text;
}

}  // namespace

const Piece* Setup::on(int square) const {
  const auto piece = std::ranges::find(pieces, square, &Piece::square);
  return piece == pieces.end() ? nullptr : &*piece;
}

int Setup::count(Seat seat) const {
  return static_cast<int>(std::ranges::count(pieces, seat, &Piece::seat));
}

Result<Setup> read_fen(const Dialect& dialect, std::string_view text) {
  Scanner scanner(text);
  // People paste the whole tag: [FEN "B:W6:B2."]
  if (scanner.take({"["})) scanner.take({"FEN", "Fen", "fen"});
  scanner.take({"\""});
  auto setup = take_setup(dialect, scanner);
  if (!setup) return setup;
  // Some programs add the plies since the last capture or man's move, and the move number.
  if (scanner.take({":H", ":h"})) setup->quiet_plies = scanner.take_number().value_or(0);
  if (scanner.take({":F", ":f"})) scanner.take_number();
  for (const std::string_view closing : {".", "\"", "]"}) scanner.take({closing});
  if (!scanner.done()) return malformed_fen(dialect);
  return setup;
}

std::string write_fen(const Dialect& dialect, const Setup& setup) {
  return (setup.turn == dialect.black ? "B:W" : "W:W") +
         army_text(dialect.squares, setup, other(dialect.black)) + ":B" +
         army_text(dialect.squares, setup, dialect.black);
}

}  // namespace checkerboard
