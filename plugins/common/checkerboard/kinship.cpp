// Which game of the family a record is of, by its tag or by its first moves.
#include "checkerboard/kinship.hpp"

#include <algorithm>
#include <array>

#include <parlor/records/wording.hpp>

#include "checkerboard/notation.hpp"

namespace checkerboard {
namespace {

using parlor::arg;
using parlor::phrase;

struct GameType {
  std::string_view number;
  std::string_view name;
  std::optional<Kin> reader;
};

/// From the PDN 3.0 standard.
constexpr auto game_types = std::to_array<GameType>({
    {international_type, phrase("international draughts"), Kin::draughts},
    {english_type, phrase("English draughts"), Kin::checkers},
    {"22", phrase("Italian draughts")},
    {"23", phrase("pool draughts")},
    {"24", phrase("Spanish draughts")},
    {"25", phrase("Russian draughts")},
    {brazilian_type, phrase("Brazilian draughts"), Kin::draughts},
    {"27", phrase("Canadian draughts")},
    {"28", phrase("Portuguese draughts")},
    {"29", phrase("Czech draughts")},
    {"30", phrase("Turkish draughts")},
    {"31", phrase("Thai draughts")},
    {"40", phrase("Frisian draughts")},
});

/// As much of each game as it takes to know its texts.
constexpr Dialect on_eight{.squares = {8}, .black = parlor::Seat::first, .army_size = 12};
constexpr Dialect on_ten{.squares = {10}, .black = parlor::Seat::second, .army_size = 20};

const Dialect& foreign_to(Kin reader) { return reader == Kin::checkers ? on_ten : on_eight; }

std::string other_game_hint(Kin reader) {
  return std::string(" ") +
         (reader == Kin::checkers
              // TRANSLATORS: Draughts and Checkers, with a capital, are the names of two of
              // Parlor's games.
              ? phrase("This looks like a game of Draughts, on a board of 10×10.")
              : phrase("This looks like a game of Checkers, on a board of 8×8."));
}

/// Whether it is one of the first player's steps from the usual start.
bool opens(const Dialect& dialect, int from, int to) {
  const Squares& squares = dialect.squares;
  const bool downwards = dialect.black == parlor::Seat::first;
  const int empty_row = squares.size / 2 - (downwards ? 1 : 0);
  return squares.in_line(from, to) && squares.row(to) == empty_row &&
         squares.row(from) == empty_row + (downwards ? -1 : 1);
}

}  // namespace

std::string_view type_number(std::string_view game_type) {
  return parlor::records::leading_digits(parlor::trim(game_type));
}

std::optional<std::string> type_objection(Kin reader, std::string_view game_type) {
  const auto* type = std::ranges::find(game_types, type_number(game_type), &GameType::number);
  const bool known = type != game_types.end();
  if (game_type.empty() || (known && type->reader == reader)) return std::nullopt;
  const bool checkers = reader == Kin::checkers;
  const auto given = arg<"type">(parlor::quote(game_type));
  if (!known) {
    // TRANSLATORS: GameType is the name of a tag in a file, and stays as it is.
    return checkers ? phrase("GameType {type} is not English draughts.", given)
                    : phrase("GameType {type} is not international or Brazilian draughts.", given);
  }
  const auto game = arg<"game">(type->name);
  std::string text =
      checkers ? phrase("GameType {type} is {game}, not English draughts.", given, game)
               : phrase("GameType {type} is {game}, not international or Brazilian draughts.",
                        given, game);
  if (!type->reader) return text;
  return text + ' ' +
         (checkers ? phrase("It is a game of Draughts.") : phrase("It is a game of Checkers."));
}

std::string hint_for_position(std::string_view position) {
  const auto setup = read_fen(on_ten, position);
  const auto beyond = [](const Piece& piece) { return piece.square > on_eight.squares.count(); };
  return setup && std::ranges::any_of(setup->pieces, beyond) ? other_game_hint(Kin::checkers) : "";
}

bool fits_small_board(std::string_view position) {
  return read_fen(on_eight, position) && read_fen(on_ten, position);
}

std::string hint_for_move(Kin reader, std::string_view position, std::size_t plies,
                          std::string_view move) {
  constexpr std::size_t early = 4;
  const Dialect& foreign = foreign_to(reader);
  const auto path = read_path(foreign, move);
  if (!path || !parlor::records::is_digit(move.front())) return {};
  const int from = (*path)[0];
  const int to = (*path)[1];
  const bool small_move = on_eight.squares.in_line(from, to) && !on_ten.squares.in_line(from, to);
  const bool is_foreign = position.empty() ? plies == 0 && opens(foreign, from, to)
                                           : reader == Kin::draughts && plies < early &&
                                                 small_move && fits_small_board(position);
  return is_foreign ? other_game_hint(reader) : "";
}

}  // namespace checkerboard
