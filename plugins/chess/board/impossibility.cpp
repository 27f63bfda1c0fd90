// The tests that a position must pass before it is played.
#include <bit>

#include "board/setup.hpp"
#include "board/words.hpp"

namespace chess {
namespace {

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
  if (kings == 0) return Refusal{name + " has no king."};
  if (several(kings)) return Refusal{name + " has more than one king."};
  if (const Bits astray = pawns & (rank_bits(0) | rank_bits(7)); astray != 0) {
    return Refusal{"A pawn cannot stand on " + square_name(first_square(astray)) + "."};
  }
  if (std::popcount(pawns) > 8) return Refusal{name + " has more than eight pawns."};
  if (std::popcount(pawns) + promoted_count(pieces, side) > 8) {
    return Refusal{name + " has more pieces than its missing pawns could have become."};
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
  if (holds(king_attacks(king), waiting_king)) return Refusal{"The kings stand side by side."};
  if (pieces.attackers(turn, waiting_king, pieces.occupied()) != 0) {
    return Refusal{side_name(other(turn)) + " is in check, but it is " + side_name(turn) +
                   "'s move."};
  }
  if (!one_move_could_give(pieces, pieces.attackers(other(turn), king, pieces.occupied()))) {
    return Refusal{"No move could have given all those checks to " + side_name(turn) + "."};
  }
  return std::nullopt;
}

Fault castling_fault(const Setup& setup, Seat side) {
  const Bits own_half = side == white ? 0xffffffff : ~Bits{0xffffffff};
  const Bits rooks = setup.castling_rooks & own_half;
  if (rooks == 0) return std::nullopt;
  const std::string cannot = side_name(side) + " cannot castle";
  const Square king = setup.pieces.king(side);
  if (!holds(own_rank(side, 0) & ~file_bits(0) & ~file_bits(7), king)) {
    return Refusal{cannot + ", since its king has moved."};
  }
  const Bits missing = rooks & ~(setup.pieces.all(side, Kind::rook) & own_rank(side, 0));
  if (missing != 0) {
    return Refusal{cannot + " without a rook on " + square_name(first_square(missing)) + "."};
  }
  const Bits left_of_king = bit(king) - 1;
  if (several(rooks & left_of_king) || several(rooks & ~left_of_king)) {
    return Refusal{cannot + " with two rooks on one side of the king."};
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
  return Refusal{"No pawn has just passed " + square_name(first_square(passed)) +
                 ", so none can be taken there."};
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
