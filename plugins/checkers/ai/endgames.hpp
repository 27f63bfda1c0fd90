// The result and its distance for every position of up to four pieces, under the standard rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "board.hpp"

namespace checkers {

/// How a position ends with best play, leaving aside draws by repetition and move count.
struct Ending {
  /// 0 is a draw. Anything else is one more than the plies to the end, and since the side that
  /// cannot move loses, an odd number of plies is a win for the mover.
  std::uint8_t code = 0;

  static Ending after_plies(int plies) { return {static_cast<std::uint8_t>(plies + 1)}; }

  bool drawn() const { return code == 0; }
  bool lost() const { return code % 2 == 1; }
  bool won() const { return !drawn() && !lost(); }
  int plies() const { return code - 1; }
};

/// A view of one byte for each pair of armies, the mover's first.
class Endgames {
 public:
  static constexpr int most_pieces = 4;

  /// Throws std::invalid_argument unless there are `size()` bytes.
  explicit Endgames(std::span<const std::byte> bytes);

  static std::size_t size();

  static bool covers(const Board& board) {
    Bits rest = board.occupied();
    for (int piece = 0; piece < most_pieces; ++piece) rest &= rest - 1;
    return rest == 0;
  }

  /// Where a covered position with pieces of both seats is stored.
  static std::size_t index(const Board& board);

  /// The position must be covered, and the seat that is not to move must have a piece.
  Ending probe(const Board& board) const {
    if (board.own == 0) return Ending::after_plies(0);
    return {std::to_integer<std::uint8_t>(bytes_[index(board)])};
  }

 private:
  std::span<const std::byte> bytes_;
};

}  // namespace checkers
