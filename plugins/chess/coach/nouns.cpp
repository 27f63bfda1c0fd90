#include "coach/nouns.hpp"

#include <array>

#include "board/words.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;

using Place = parlor::Argument<"square">;

std::string checkmate_at_once(Kind kind, const Place& at) {
  switch (kind) {
    // TRANSLATORS: Follows "It leads to", "It allows" or "White had".
    case Kind::pawn: return phrase("checkmate at once, by the pawn on {square}", at);
    case Kind::knight: return phrase("checkmate at once, by the knight on {square}", at);
    case Kind::bishop: return phrase("checkmate at once, by the bishop on {square}", at);
    case Kind::rook: return phrase("checkmate at once, by the rook on {square}", at);
    default: return phrase("checkmate at once, by the queen on {square}", at);
  }
}

std::string checkmate_later(std::size_t moves, Kind kind, const Place& at) {
  switch (kind) {
    case Kind::pawn:
      // TRANSLATORS: Follows "It leads to", "It allows" or "White had".
      return phrase_count("checkmate in {count} move, ending with the pawn on {square}",
                          "checkmate in {count} moves, ending with the pawn on {square}", moves,
                          at);
    case Kind::knight:
      return phrase_count("checkmate in {count} move, ending with the knight on {square}",
                          "checkmate in {count} moves, ending with the knight on {square}", moves,
                          at);
    case Kind::bishop:
      return phrase_count("checkmate in {count} move, ending with the bishop on {square}",
                          "checkmate in {count} moves, ending with the bishop on {square}", moves,
                          at);
    case Kind::rook:
      return phrase_count("checkmate in {count} move, ending with the rook on {square}",
                          "checkmate in {count} moves, ending with the rook on {square}", moves,
                          at);
    default:
      return phrase_count("checkmate in {count} move, ending with the queen on {square}",
                          "checkmate in {count} moves, ending with the queen on {square}", moves,
                          at);
  }
}

}  // namespace

std::string so_many(int count, Kind kind) {
  using Few = std::array<const char*, 4>;
  constexpr std::array few = {
      // TRANSLATORS: These are always the object: what is won, given, attacked or taken.
      Few{phrase("a pawn"), phrase("two pawns"), phrase("three pawns"), phrase("four pawns")},
      Few{phrase("a knight"), phrase("two knights"), phrase("three knights"),
          phrase("four knights")},
      Few{phrase("a bishop"), phrase("two bishops"), phrase("three bishops"),
          phrase("four bishops")},
      Few{phrase("a rook"), phrase("two rooks"), phrase("three rooks"), phrase("four rooks")},
      Few{phrase("the queen"), phrase("two queens"), phrase("three queens"),
          phrase("four queens")}};
  if (count <= std::ssize(few[0])) return few.at(index(kind))[count - 1];
  switch (kind) {
    case Kind::pawn: return phrase_count("{count} pawn", "{count} pawns", count);
    case Kind::knight: return phrase_count("{count} knight", "{count} knights", count);
    case Kind::bishop: return phrase_count("{count} bishop", "{count} bishops", count);
    case Kind::rook: return phrase_count("{count} rook", "{count} rooks", count);
    default: return phrase_count("{count} queen", "{count} queens", count);
  }
}

std::string the_piece(Kind kind) {
  constexpr std::array names = {phrase("a pawn"),   phrase("the knight"), phrase("the bishop"),
                                phrase("the rook"), phrase("the queen"),  phrase("the king")};
  return names[index(kind)];
}

std::string the_piece_on(const Placement& pieces, Square square) {
  const Place at{square_name(square)};
  switch (pieces.kind_at(square)) {
    // TRANSLATORS: Always the object: "It takes the pawn on e4".
    case Kind::pawn: return phrase("the pawn on {square}", at);
    case Kind::knight: return phrase("the knight on {square}", at);
    case Kind::bishop: return phrase("the bishop on {square}", at);
    case Kind::rook: return phrase("the rook on {square}", at);
    default: return phrase("the queen on {square}", at);
  }
}

std::string own_piece(Seat side, Kind kind) {
  const auto owner = arg<"side">(side_name(side));
  switch (kind) {
    // TRANSLATORS: Always the subject: "White's pawn takes it for free".
    case Kind::pawn: return phrase("{side}'s pawn", owner);
    case Kind::knight: return phrase("{side}'s knight", owner);
    case Kind::bishop: return phrase("{side}'s bishop", owner);
    case Kind::rook: return phrase("{side}'s rook", owner);
    case Kind::queen: return phrase("{side}'s queen", owner);
    default: return phrase("{side}'s king", owner);
  }
}

std::string new_piece(Seat side, Kind kind) {
  const auto owner = arg<"side">(side_name(side));
  switch (kind) {
    // TRANSLATORS: Always the subject. A pawn has just become this piece.
    case Kind::knight: return phrase("{side}'s new knight", owner);
    case Kind::bishop: return phrase("{side}'s new bishop", owner);
    case Kind::rook: return phrase("{side}'s new rook", owner);
    default: return phrase("{side}'s new queen", owner);
  }
}

std::string cheaper_piece(Kind kind) {
  switch (kind) {
    // TRANSLATORS: Ends a sentence, after "taken by" or "takes it with".
    case Kind::pawn: return phrase("a pawn, which is worth less");
    case Kind::knight: return phrase("a knight, which is worth less");
    case Kind::bishop: return phrase("a bishop, which is worth less");
    case Kind::rook: return phrase("a rook, which is worth less");
    default: return phrase("a queen, which is worth less");
  }
}

std::string checkmate_in(std::size_t moves, const Placement& pieces, Square square) {
  const Kind kind = pieces.kind_at(square);
  const Place at{square_name(square)};
  return moves == 1 ? checkmate_at_once(kind, at) : checkmate_later(moves, kind, at);
}

}  // namespace chess
