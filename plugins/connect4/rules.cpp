// Reading moves, and counting windows for the classic evaluation.
#include "rules.hpp"

namespace connect4 {

namespace {

using parlor::arg;
using parlor::phrase;

/// The windows that hold just two or just three of one side's discs and none of the other's.
struct OpenWindows {
  int twos = 0;
  int threes = 0;
};

OpenWindows open_windows(Cells own, Cells opposing) {
  OpenWindows count;
  for (const int step : line_steps) {
    const Cells open = four_starts(whole_board & ~opposing, step);
    // Adds the four cells of every window at once, each sum standing at its window's first cell.
    const Cells a = own;
    const Cells b = own >> step;
    const Cells c = own >> (2 * step);
    const Cells d = own >> (3 * step);
    const Cells ones_bit = a ^ b ^ c ^ d;
    const Cells twos_bit = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d));
    count.twos += std::popcount(open & twos_bit & ~ones_bit);
    count.threes += std::popcount(open & twos_bit & ones_bit);
  }
  return count;
}

}  // namespace

parlor::Result<Game::Move> Game::read(std::string_view text) const {
  if (text.size() != 1 || text[0] < '1' || text[0] > '7') {
    return parlor::Refusal{phrase("A move is a column from 1 to 7.")};
  }
  const Move column = text[0] - '1';
  if (is_full(column))
    return parlor::Refusal{phrase("Column {column} is full.", arg<"column">(name(column)))};
  return column;
}

int Game::evaluate() const {
  const Cells opposing = mover_ ^ filled_;
  const OpenWindows own = open_windows(mover_, opposing);
  return 400 * own.threes + 2 * own.twos - 350 * open_windows(opposing, mover_).threes;
}

std::optional<parlor::Seat> Game::disc_at(int column, int row) const {
  const Cells cell = cell_at(column, row);
  if ((filled_ & cell) == 0) return std::nullopt;
  return (mover_ & cell) != 0 ? turn() : other(turn());
}

}  // namespace connect4
