#include "notation/move_reader.hpp"

#include <string>
#include <vector>

#include <parlor/listing.hpp>
#include <parlor/text.hpp>

#include "board/moves.hpp"
#include "board/words.hpp"
#include "notation/move_names.hpp"
#include "notation/pattern.hpp"
#include "notation/refusals.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::Refusal;
using parlor::Result;

/// The mover's pieces that the pattern could mean.
Bits pieces_meant(const Position& position, const Pattern& pattern) {
  const Bits own = position.pieces().all(position.turn()) & pattern.sources;
  return pattern.kind == Kind::none ? own : own & position.pieces().all(pattern.kind);
}

Result<Move> find_castling(const Position& position, Kind wing) {
  const Placement& pieces = position.pieces();
  const Square king = pieces.king(position.turn());
  const Bits left_of_king = bit(king) - 1;
  const Bits rook = position.setup().castling_rooks & own_rank(position.turn(), 0) &
                    (wing == Kind::queen ? left_of_king : ~left_of_king);
  if (rook == 0) return Refusal{phrase("You cannot castle once the king or that rook has moved.")};
  const Move move(king, first_square(rook), Manner::castling);
  if (is_legal(position, move)) return move;
  if (position.in_check()) return Refusal{phrase("You cannot castle out of check.")};
  if ((castling_way(move) & pieces.occupied()) != 0) {
    return Refusal{phrase("You cannot castle with a piece in the way.")};
  }
  return Refusal{phrase("You cannot castle through or into check.")};
}

/// The wing, when the pattern has the king take its own rook or leap to where castling puts it.
std::optional<Kind> wing_meant(const Position& position, const Pattern& pattern) {
  const Seat side = position.turn();
  const Square king = position.pieces().king(side);
  if (pattern.sources != bit(king) || pieces_meant(position, pattern) == 0 ||
      pattern.promotion != Kind::none ||
      ((bit(king) | bit(pattern.to)) & ~own_rank(side, 0)) != 0) {
    return std::nullopt;
  }
  const Kind wing = pattern.to > king ? Kind::king : Kind::queen;
  const bool leaps =
      gap(king, pattern.to) > 1 && file_of(pattern.to) == (wing == Kind::king ? 6 : 2);
  if (leaps || holds(position.setup().castling_rooks, pattern.to)) return wing;
  return std::nullopt;
}

/// A pattern that names no promotion fits all four.
Moves moves_fitting(const Position& position, const Pattern& pattern) {
  Moves fitting;
  for (const Move move : legal_moves(position, pieces_meant(position, pattern))) {
    if (move.to() == pattern.to && !move.castles() &&
        (pattern.promotion == Kind::none || pattern.promotion == move.promotion())) {
      fitting.add(move);
    }
  }
  return fitting;
}

Refusal why_unclear(const Position& position, const Moves& fitting) {
  if (fitting[0].promotes()) {
    return {phrase("Say what the pawn becomes, as in {move}.",
                   arg<"move">(san_name(position, fitting[0])))};
  }
  std::string choice = san_name(position, fitting[fitting.size() - 1]);
  for (std::size_t at = fitting.size() - 1; at-- > 0;) {
    choice =
        parlor::listed({san_name(position, fitting[at]), choice}, parlor::ListOf::alternatives);
  }
  // TRANSLATORS: {moves} is such as "Nbd2 or Nfd2".
  return {phrase("That could be {moves}.", arg<"moves">(choice))};
}

/// The mover's pieces that could go to a square if checks did not matter.
Bits pieces_reaching(const Position& position, Square to) {
  const Placement& pieces = position.pieces();
  const Seat side = position.turn();
  if (holds(pieces.all(side), to)) return 0;
  const Bits attackers = pieces.attackers(side, to, pieces.occupied());
  if (holds(pieces.occupied(), to)) return attackers;
  const Bits behind = ahead(other(side), bit(to));
  const Bits two_behind = ahead(other(side), behind & own_rank(side, 2) & ~pieces.occupied());
  const Bits steppers = (behind | two_behind) & pieces.all(side, Kind::pawn);
  if (holds(position.setup().en_passant, to)) return attackers | steppers;
  return (attackers & ~pieces.all(Kind::pawn)) | steppers;
}

Refusal why_illegal(const Position& position, Pattern pattern) {
  const Bits meant = pieces_meant(position, pattern);
  if (meant == 0 && !several(pattern.sources)) {
    return {no_piece_on(pattern.kind, first_square(pattern.sources))};
  }
  if ((meant & pieces_reaching(position, pattern.to)) == 0) {
    if (meant != 0 && !several(meant)) {
      const Square from = first_square(meant);
      return {cannot_go(position.pieces().kind_at(from), from, pattern.to)};
    }
    return {pattern.sources == everywhere ? none_can_go(pattern.kind, pattern.to)
                                          : none_there_can_go(pattern.kind, pattern.to)};
  }
  pattern.promotion = Kind::none;
  if (!moves_fitting(position, pattern).empty()) {
    return {phrase("Only a pawn on the far rank is promoted, to a queen, rook, bishop or knight.")};
  }
  return {position.in_check() ? phrase("Your king would still be in check.")
                              : phrase("Your king would be in check.")};
}

}  // namespace

Result<Move> find_move(const Position& position, std::string_view text) {
  if (const auto wing = castling_wing(text)) return find_castling(position, *wing);
  const std::vector<Pattern> patterns = patterns_of(text);
  if (patterns.empty()) {
    // TRANSLATORS: Moves are typed with the English letters for the pieces.
    return Refusal{phrase("{text} is not a move. Write one like e4, Nf3 or g1f3.",
                          arg<"text">(parlor::quote(text)))};
  }
  for (const Pattern& pattern : patterns) {
    if (const auto wing = wing_meant(position, pattern)) return find_castling(position, *wing);
    const Moves fitting = moves_fitting(position, pattern);
    if (fitting.size() == 1) return fitting[0];
    if (!fitting.empty()) return why_unclear(position, fitting);
  }
  return why_illegal(position, patterns.front());
}

}  // namespace chess
