// Numbers the positions of the endgame tables.
//
// The board is turned so that White moves. A piece has a code: its square counted from 0 for a
// king, and that plus the number of squares for a man. An army is then a set of codes, and has
// that set's rank among those of its size. Some numbers therefore stand for no position, with two
// pieces on a square or a man on the far row.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "board.hpp"

namespace draughts {

constexpr int most_table_pieces = 5;

class Numbering {
 public:
  /// The positions with so many pieces on each side, which have consecutive numbers.
  struct Group {
    int own;
    int opposing;
    std::size_t begin;
    std::size_t end;
  };

  /// For positions of up to that many pieces. Those with fewer keep their numbers, and come first.
  Numbering(Variant variant, int pieces);

  Variant variant() const { return variant_; }
  int pieces() const { return pieces_; }
  std::size_t size() const { return groups_.empty() ? 0 : groups_.back().end; }
  const std::vector<Group>& groups() const { return groups_; }

  /// Each side must have a piece.
  std::size_t number_of(const Board& board) const;

  /// The numbers among which are all positions of a lone king to move against three kings, where
  /// the three can force a win that is too long to search: on the small board. Else none.
  Group hunts() const;

  /// How many armies of that size there are.
  std::size_t armies(int pieces) const;

  /// The army of that size and rank, as White's on an otherwise empty board. Pieces that share a
  /// square count once.
  Board army(int pieces, std::size_t rank) const;

 private:
  Variant variant_;
  int pieces_;
  std::vector<Group> groups_;
  std::array<std::array<std::size_t, most_table_pieces>, most_table_pieces> begins_{};
  std::array<std::uint8_t, cell_count> codes_{};
};

}  // namespace draughts
