// Makes the attack tables at compile time, by walking the board.
#include "board/attacks.hpp"

namespace chess {
namespace {

struct Direction {
  int files, ranks;
};

/// The squares from `from` in one direction, up to and including the first occupied one.
constexpr Bits walk(Square from, Direction direction, Bits occupied) {
  Bits reached = 0;
  for (int file = file_of(from) + direction.files, rank = rank_of(from) + direction.ranks;
       file >= 0 && file < 8 && rank >= 0 && rank < 8 && (reached & occupied) == 0;
       file += direction.files, rank += direction.ranks) {
    reached |= bit(square_at(file, rank));
  }
  return reached;
}

constexpr Bits walk_both_ways(Square from, Direction direction, Bits occupied) {
  return walk(from, direction, occupied) |
         walk(from, {-direction.files, -direction.ranks}, occupied);
}

constexpr AttackTables::Lines lines_from(Square from) {
  Bits knight = 0;
  for (const Direction leap : {Direction{1, 2}, {2, 1}, {2, -1}, {1, -2}}) {
    knight |= walk_both_ways(from, leap, everywhere);
  }
  return {.rising = walk_both_ways(from, {1, 1}, 0),
          .falling = walk_both_ways(from, {1, -1}, 0),
          .knight = knight,
          .king = around(bit(from))};
}

constexpr void fill_sliders(AttackTables& tables) {
  for (Bits inner = 0; inner < 64; ++inner) {
    const Bits rank = inner << 1;
    Bits file = 0;
    for (const Square square : Squares{rank}) file |= bit(square_at(0, square));
    for (int place = 0; place < 8; ++place) {
      tables.across[place][blockers_across(rank)] =
          walk_both_ways(square_at(place, 0), {1, 0}, rank) * file_bits(0);
      tables.upward[place][blockers_upward(file)] =
          walk_both_ways(square_at(0, place), {0, 1}, file);
    }
  }
}

constexpr AttackTables make_attack_tables() {
  AttackTables tables{};
  fill_sliders(tables);
  for (Square from = 0; from < square_count; ++from) {
    tables.from[from] = lines_from(from);
    for (const Direction direction : {Direction{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      for (const Square to : Squares{walk(from, direction, 0)}) {
        tables.between[from][to] = walk(from, direction, bit(to)) ^ bit(to);
        tables.between[to][from] = tables.between[from][to];
      }
    }
  }
  return tables;
}

}  // namespace

constexpr AttackTables attack_tables = make_attack_tables();

}  // namespace chess
