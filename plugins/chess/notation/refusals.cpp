#include "notation/refusals.hpp"

#include "board/words.hpp"

namespace chess {

using parlor::arg;
using parlor::phrase;

std::string no_piece_on(Kind kind, Square square) {
  const auto at = arg<"square">(square_name(square));
  switch (kind) {
    case Kind::pawn: return phrase("You have no pawn on {square}.", at);
    case Kind::knight: return phrase("You have no knight on {square}.", at);
    case Kind::bishop: return phrase("You have no bishop on {square}.", at);
    case Kind::rook: return phrase("You have no rook on {square}.", at);
    case Kind::queen: return phrase("You have no queen on {square}.", at);
    case Kind::king: return phrase("You have no king on {square}.", at);
    default: return phrase("You have no piece on {square}.", at);
  }
}

std::string cannot_go(Kind kind, Square from, Square to) {
  const auto start = arg<"from">(square_name(from));
  const auto end = arg<"to">(square_name(to));
  switch (kind) {
    case Kind::pawn: return phrase("Your pawn on {from} cannot go to {to}.", start, end);
    case Kind::knight: return phrase("Your knight on {from} cannot go to {to}.", start, end);
    case Kind::bishop: return phrase("Your bishop on {from} cannot go to {to}.", start, end);
    case Kind::rook: return phrase("Your rook on {from} cannot go to {to}.", start, end);
    case Kind::queen: return phrase("Your queen on {from} cannot go to {to}.", start, end);
    default: return phrase("Your king on {from} cannot go to {to}.", start, end);
  }
}

std::string none_can_go(Kind kind, Square to) {
  const auto at = arg<"square">(square_name(to));
  switch (kind) {
    case Kind::pawn: return phrase("You have no pawn that can go to {square}.", at);
    case Kind::knight: return phrase("You have no knight that can go to {square}.", at);
    case Kind::bishop: return phrase("You have no bishop that can go to {square}.", at);
    case Kind::rook: return phrase("You have no rook that can go to {square}.", at);
    case Kind::queen: return phrase("You have no queen that can go to {square}.", at);
    default: return phrase("You have no king that can go to {square}.", at);
  }
}

std::string none_there_can_go(Kind kind, Square to) {
  const auto at = arg<"square">(square_name(to));
  switch (kind) {
    // TRANSLATORS: "There" is the file or the rank that a typed move names.
    case Kind::pawn: return phrase("You have no pawn there that can go to {square}.", at);
    case Kind::knight: return phrase("You have no knight there that can go to {square}.", at);
    case Kind::bishop: return phrase("You have no bishop there that can go to {square}.", at);
    case Kind::rook: return phrase("You have no rook there that can go to {square}.", at);
    case Kind::queen: return phrase("You have no queen there that can go to {square}.", at);
    default: return phrase("You have no king there that can go to {square}.", at);
  }
}

}  // namespace chess
