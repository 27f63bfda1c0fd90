// The rules of Connect4, and its classic evaluation.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <parlor/rules.hpp>

#include "bitboard.hpp"

namespace connect4 {

class Game {
 public:
  /// A column, from 0 at the left. Players see it as 1 to 7.
  using Move = int;
  using Moves = parlor::MoveList<Move, columns>;

  parlor::Seat turn() const { return plies_ % 2 == 0 ? parlor::Seat::first : parlor::Seat::second; }

  /// The columns with room, centre first, which is the order in which a search should try them.
  Moves moves() const {
    Moves open;
    for (const Move column : {3, 2, 4, 1, 5, 0, 6}) {
      if (!is_full(column)) open.add(column);
    }
    return open;
  }

  void play(Move column) {
    mover_ ^= filled_;
    filled_ |= landing_cells(filled_) & column_cells(column);
    ++plies_;
  }

  parlor::Outcome outcome() const {
    if (has_four(mover_ ^ filled_))
      return parlor::Outcome::win(other(turn()), parlor::phrase("four in a row"));
    return plies_ == cell_count ? parlor::Outcome::draw(parlor::phrase("the board is full"))
                                : parlor::Outcome{};
  }

  std::string name(Move column) const { return {static_cast<char>('1' + column)}; }
  parlor::Result<Move> read(std::string_view text) const;

  /// The mover's discs, under a marker bit on top of each column.
  std::uint64_t key() const { return mover_ | (filled_ + bottom_row); }

  /// The classic sum over all 69 windows of four cells, for the mover.
  int evaluate() const;

  int plies() const { return plies_; }
  Cells filled() const { return filled_; }
  Cells discs(parlor::Seat seat) const { return seat == turn() ? mover_ : mover_ ^ filled_; }
  int height(Move column) const { return std::popcount(filled_ & column_cells(column)); }
  bool is_full(Move column) const { return (filled_ & cell_at(column, rows - 1)) != 0; }
  std::optional<parlor::Seat> disc_at(int column, int row) const;

  /// The discs of every line of four, or none while nobody has won.
  Cells winning_discs() const { return cells_in_fours(mover_ ^ filled_); }

 private:
  Cells mover_ = 0;
  Cells filled_ = 0;
  int plies_ = 0;
};

}  // namespace connect4
