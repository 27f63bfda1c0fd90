// The tests that a position must pass before it is played.
#include <bit>

#include "board/setup.hpp"
#include "board/words.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::Refusal;
using Fault = std::optional<Refusal>;

/// The pieces beyond those that a side starts with, which must have been pawns.
int promoted_count(const Placement& pieces, Seat side) {
  const auto beyond = [](Bits set, int usual) { return std::max(std::popcount(set) - usual, 0); };
  const Bits bishops = pieces.all(side, Kind::bishop);
  return beyond(pieces.all(side, Kind::queen), 1) + beyond(pieces.all(side, Kind::rook), 2) +
         beyond(pieces.all(side, Kind::knight), 2) + beyond(bishops & dark_squares, 1) +
         beyond(bishops & ~dark_squares, 1);
}

Fault army_fault(const Placement& pieces, Seat side) {
  const std::string name = side_name(side);
  const Bits kings = pieces.all(side, Kind::king);
  const Bits pawns = pieces.all(side, Kind::pawn);
  if (kings == 0) return Refusal{phrase("{side} has no king.", arg<"side">(name))};
  if (several(kings)) return Refusal{phrase("{side} has more than one king.", arg<"side">(name))};
  if (const Bits astray = pawns & (rank_bits(0) | rank_bits(7)); astray != 0) {
    return Refusal{phrase("A pawn cannot stand on {square}.",
                          arg<"square">(square_name(first_square(astray))))};
  }
  if (std::popcount(pawns) > 8)
    return Refusal{phrase("{side} has more than eight pawns.", arg<"side">(name))};
  if (std::popcount(pawns) + promoted_count(pieces, side) > 8) {
    return Refusal{phrase("{side} has more pieces than its missing pawns could have become.",
                          arg<"side">(name))};
  }
  return std::nullopt;
}

/// One of two checks must have been uncovered. Their directions are not tested, since the classic
/// perft suite has a king between two checking bishops.
bool one_move_could_give(const Placement& pieces, Bits checkers) {
  if (!several(checkers)) return true;
  const Bits sliders = pieces.diagonal_sliders() | pieces.straight_sliders();
  return std::popcount(checkers) == 2 && (checkers & sliders) != 0;
}

Fault check_fault(const Placement& pieces, Seat turn) {
  const Square king = pieces.king(turn);
  const Square waiting_king = pieces.king(other(turn));
  if (holds(king_attacks(king), waiting_king))
    return Refusal{phrase("The kings stand side by side.")};
  if (pieces.attackers(turn, waiting_king, pieces.occupied()) != 0) {
    return Refusal{phrase("{side} is in check, but it is {mover}'s move.",
                          arg<"side">(side_name(other(turn))), arg<"mover">(side_name(turn)))};
  }
  if (!one_move_could_give(pieces, pieces.attackers(other(turn), king, pieces.occupied()))) {
    return Refusal{phrase("No move could have given all those checks to {side}.",
                          arg<"side">(side_name(turn)))};
  }
  return std::nullopt;
}

Fault castling_fault(const Setup& setup, Seat side) {
  const Bits own_half = side == white ? 0xffffffff : ~Bits{0xffffffff};
  const Bits rooks = setup.castling_rooks & own_half;
  if (rooks == 0) return std::nullopt;
  const Square king = setup.pieces.king(side);
  if (!holds(own_rank(side, 0) & ~file_bits(0) & ~file_bits(7), king)) {
    return Refusal{
        phrase("{side} cannot castle, since its king has moved.", arg<"side">(side_name(side)))};
  }
  const Bits missing = rooks & ~(setup.pieces.all(side, Kind::rook) & own_rank(side, 0));
  if (missing != 0) {
    return Refusal{phrase("{side} cannot castle without a rook on {square}.",
                          arg<"side">(side_name(side)),
                          arg<"square">(square_name(first_square(missing))))};
  }
  const Bits left_of_king = bit(king) - 1;
  if (several(rooks & left_of_king) || several(rooks & ~left_of_king)) {
    return Refusal{phrase("{side} cannot castle with two rooks on one side of the king.",
                          arg<"side">(side_name(side)))};
  }
  return std::nullopt;
}

Fault en_passant_fault(const Setup& setup) {
  const Bits passed = setup.en_passant;
  if (passed == 0) return std::nullopt;
  const Seat stepper = other(setup.turn);
  if (!several(passed) && (passed & own_rank(stepper, 2)) != 0 &&
      (ahead(stepper, passed) & setup.pieces.all(stepper, Kind::pawn)) != 0 &&
      ((passed | ahead(setup.turn, passed)) & setup.pieces.occupied()) == 0) {
    return std::nullopt;
  }
  return Refusal{phrase("No pawn has just passed {square}, so none can be taken there.",
                        arg<"square">(square_name(first_square(passed))))};
}

}  // namespace

std::optional<Refusal> impossibility(const Setup& setup) {
  for (const Seat side : {white, black}) {
    if (Fault fault = army_fault(setup.pieces, side)) return fault;
    if (Fault fault = castling_fault(setup, side)) return fault;
  }
  if (Fault fault = check_fault(setup.pieces, setup.turn)) return fault;
  return en_passant_fault(setup);
}

}  // namespace chess
