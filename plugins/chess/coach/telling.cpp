#include "coach/telling.hpp"

#include <parlor/listing.hpp>

#include "board/words.hpp"
#include "coach/nouns.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;

std::string how_pinned(Kind kind, const parlor::Argument<"square">& at,
                       const parlor::Argument<"piece">& behind) {
  switch (kind) {
    case Kind::pawn:
      return phrase(
          // TRANSLATORS: Follows "It is a pin:". {piece} is such as "the queen".
          "the pawn on {square} is attacked, and cannot move away without exposing {piece}", at,
          behind);
    case Kind::knight:
      return phrase(
          "the knight on {square} is attacked, and cannot move away without exposing {piece}", at,
          behind);
    case Kind::bishop:
      return phrase(
          "the bishop on {square} is attacked, and cannot move away without exposing {piece}", at,
          behind);
    case Kind::rook:
      return phrase(
          "the rook on {square} is attacked, and cannot move away without exposing {piece}", at,
          behind);
    default:
      return phrase(
          "the queen on {square} is attacked, and cannot move away without exposing {piece}", at,
          behind);
  }
}

}  // namespace

parlor::Reason Telling::allowed() const { return told("", allowance()); }
parlor::Reason Telling::missed() const { return told("missed-", omission()); }
parlor::Reason Telling::advised() const { return told("", advice()); }

std::string Telling::allowance() const {
  if (!tactic_.is_capture()) {
    // TRANSLATORS: {tactic} is such as "a fork", and {how} a whole clause that explains it.
    return phrase("It allows {tactic}: {how}.", arg<"tactic">(name()), arg<"how">(how()));
  }
  const auto victim = arg<"piece">(the_piece_on(pieces_, tactic_.first));
  if (tactic_.idea == Idea::cheaper_piece) {
    // TRANSLATORS: "It leaves the rook on a8 to be taken by a pawn, which is worth less."
    return phrase("It leaves {piece} to be taken by {cheaper}.", victim,
                  arg<"cheaper">(cheaper_piece(striker())));
  }
  if (tactic_.idea == Idea::pinned_defender) {
    return phrase("It leaves {piece} hanging: its defender is pinned.", victim);
  }
  // TRANSLATORS: "It leaves the rook on a8 hanging: White's bishop takes it for free."
  return phrase("It leaves {piece} hanging: {attacker} takes it for free.", victim,
                arg<"attacker">(own_piece(side_, striker())));
}

std::string Telling::omission() const {
  const auto side = arg<"side">(side_name(side_));
  if (!tactic_.is_capture())
    return phrase("{side} had {tactic}: {how}.", side, arg<"tactic">(name()), arg<"how">(how()));
  const auto victim = arg<"piece">(the_piece_on(pieces_, tactic_.first));
  switch (tactic_.idea) {
    case Idea::undefended:
      return phrase("{side} could have taken {piece}, which is hanging.", side, victim);
    case Idea::pinned_defender:
      return phrase("{side} could have taken {piece}, whose defender is pinned.", side, victim);
    default:
      return phrase("{side} could have taken {piece} with {cheaper}.", side, victim,
                    arg<"cheaper">(cheaper_piece(striker())));
  }
}

std::string Telling::advice() const {
  const auto victim = [&] { return arg<"piece">(the_piece_on(pieces_, tactic_.first)); };
  switch (tactic_.idea) {
    case Idea::undefended: return phrase("It takes {piece}, which is hanging.", victim());
    case Idea::pinned_defender:
      return phrase("It takes {piece}, whose defender is pinned.", victim());
    case Idea::cheaper_piece:
      return phrase("It takes {piece} with {cheaper}.", victim(),
                    arg<"cheaper">(cheaper_piece(striker())));
    case Idea::fork: return phrase("It is a fork: {how}.", arg<"how">(how()));
    case Idea::pin: return phrase("It is a pin: {how}.", arg<"how">(how()));
    case Idea::skewer: return phrase("It is a skewer: {how}.", arg<"how">(how()));
    default: return phrase("It is a discovered attack: {how}.", arg<"how">(how()));
  }
}

std::string Telling::the(Square square) const { return the_piece(pieces_.kind_at(square)); }

std::string Telling::kind() const {
  switch (tactic_.idea) {
    case Idea::fork: return "fork";
    case Idea::pin:
    case Idea::pinned_defender: return "pin";
    case Idea::skewer: return "skewer";
    case Idea::discovery: return "discovered-attack";
    default: return "hanging-piece";
  }
}

std::string Telling::name() const {
  switch (tactic_.idea) {
    // TRANSLATORS: Follows "It allows" or "White had", as do the other tactics.
    case Idea::fork: return phrase("a fork");
    case Idea::pin: return phrase("a pin");
    case Idea::skewer: return phrase("a skewer");
    default: return phrase("a discovered attack");
  }
}

std::string Telling::how() const {
  const auto [idea, first, second] = tactic_;
  const auto square = arg<"square">(square_name(move_.to()));
  const auto attacker = arg<"attacker">(move_.promotes() ? new_piece(side_, move_.promotion())
                                                         : own_piece(side_, striker()));
  if (idea == Idea::fork) {
    const bool alike = pieces_.at(first) == pieces_.at(second);
    const std::string victims =
        alike ? so_many(2, pieces_.kind_at(first)) : parlor::listed({the(first), the(second)});
    // TRANSLATORS: "from c7, White's knight attacks the king and the rook at once"
    return phrase("from {square}, {attacker} attacks {pieces} at once", square, attacker,
                  arg<"pieces">(victims));
  }
  if (idea == Idea::skewer) {
    // TRANSLATORS: {piece} and {other} are such as "the king" and "the queen".
    return phrase("from {square}, {attacker} drives {piece} away, and takes {other} behind it",
                  square, attacker, arg<"piece">(the(first)), arg<"other">(the(second)));
  }
  if (idea == Idea::pin)
    return how_pinned(pieces_.kind_at(first), {square_name(first)}, {the(second)});
  // TRANSLATORS: {from} is a square. {piece} is such as "the queen", in the form of an object.
  return phrase("{attacker} goes to {square}, and opens the way from {from} to {piece}",
                arg<"attacker">(own_piece(side_, striker())), square,
                arg<"from">(square_name(second)), arg<"piece">(the(first)));
}

parlor::Reason Telling::told(const std::string& prefix, const std::string& sentence) const {
  parlor::Reason reason{prefix + kind(), sentence, {square_name(tactic_.first)}};
  if (tactic_.second != tactic_.first) reason.marks.push_back(square_name(tactic_.second));
  return reason;
}

}  // namespace chess
