#include "ai/endings.hpp"

#include "board/material.hpp"

namespace chess {
namespace {

/// Any won pawn ending scores less than any piece that it could bring.
constexpr int won_pawn_ending = 900;
constexpr int won_with_pieces = 700;

/// 0 in the centre, and 6 in a corner.
int off_centre(Square square) {
  return gap(2 * file_of(square), 7) / 2 + gap(2 * rank_of(square), 7) / 2;
}

/// 7 in a corner of the bishop's colour, and 0 on the long diagonal of the other.
int towards_mating_corner(Square king, Bits bishop) {
  const Square seen = (bishop & dark_squares) != 0 ? king : king ^ mirrored;
  return gap(file_of(seen) + rank_of(seen), 7);
}

int blocks_apart(Square one, Square another) {
  return gap(file_of(one), file_of(another)) + gap(rank_of(one), rank_of(another));
}

/// Rook's pawns cannot drive a king from the corner unless a bishop covers it.
bool corner_holds(const Placement& pieces, Seat side) {
  const Bits pawns = pieces.all(Kind::pawn);
  const Bits bishops = pieces.all(Kind::bishop);
  if ((pawns | bishops | pieces.all(Kind::king)) != pieces.occupied()) return false;
  return std::ranges::any_of(std::array{0, 7}, [&](int file) {
    const Square corner = seen_by(side, square_at(file, 7));
    const Bits its_colour = holds(dark_squares, corner) ? dark_squares : ~dark_squares;
    return (pawns & ~file_bits(file)) == 0 && (bishops & its_colour) == 0 &&
           steps_between(pieces.king(other(side)), corner) <= 1;
  });
}

std::optional<int> hunting_score(const Placement& pieces, Seat side) {
  const Square prey = pieces.king(other(side));
  const Bits bishops = pieces.all(Kind::bishop);
  const Bits knights = pieces.all(Kind::knight);
  const int base =
      won_with_pieces + material(pieces, side) + 10 * (14 - blocks_apart(pieces.king(side), prey));
  if (pieces.straight_sliders() != 0 || on_both_colours(bishops)) {
    return base + 25 * off_centre(prey);
  }
  if (bishops != 0 && knights != 0) {
    return base + 60 * towards_mating_corner(prey, bishops) + 10 * off_centre(prey) -
           4 * steps_between(first_square(knights), prey);
  }
  const bool cannot_force = pieces.all(Kind::pawn) == 0 && std::popcount(knights) <= 2;
  if (cannot_force || corner_holds(pieces, side)) return 0;
  return std::nullopt;
}

}  // namespace

std::optional<int> bare_king_score(const Position& position, const PawnEnding& pawn_ending) {
  const Placement& pieces = position.pieces();
  if (!bare_king(pieces, white) && !bare_king(pieces, black)) return std::nullopt;
  const Seat side = bare_king(pieces, black) ? white : black;
  const int sign = side == position.turn() ? 1 : -1;
  if (PawnEnding::covers(pieces)) {
    const auto plies = pawn_ending.plies_to_promote(position);
    return plies ? sign * (won_pawn_ending - 8 * *plies) : 0;
  }
  const auto score = hunting_score(pieces, side);
  if (!score) return std::nullopt;
  return sign * *score;
}

int discounted_without_pawns(const Position& position, int score) {
  const Placement& pieces = position.pieces();
  const Seat leader = score > 0 ? position.turn() : other(position.turn());
  if (pieces.all(leader, Kind::pawn) != 0) return score;
  const int own = material(pieces, leader);
  if (own <= worth(Kind::bishop)) return score / 16;
  const int opposing =
      material(pieces, other(leader)) - worth(Kind::pawn) * std::popcount(pieces.all(Kind::pawn));
  return own - opposing <= worth(Kind::bishop) ? score / 4 : score;
}

}  // namespace chess
