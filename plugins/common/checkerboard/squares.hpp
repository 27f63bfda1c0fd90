// The dark squares of a board of any even size, and their names.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <parlor/result.hpp>

#include "checkerboard/scanner.hpp"

namespace checkerboard {

/// Square numbers in the order in which a piece stands on them.
using Path = std::vector<int>;

enum class Naming : std::uint8_t { numbers, algebraic };

/// One step along a diagonal: each is 1 or -1.
struct Heading {
  int down;
  int right;
};

/// In code a square is always its number: from 1, row by row from the top left, where Black starts.
/// Algebraic names run from `a1` at the bottom left.
struct Squares {
  int size;
  Naming naming = Naming::numbers;

  constexpr int count() const { return size * size / 2; }
  constexpr int row(int square) const { return (square - 1) / (size / 2); }
  constexpr int column(int square) const {
    return 2 * ((square - 1) % (size / 2)) + 1 - row(square) % 2;
  }

  /// The neighbour in that direction, unless the board ends there.
  std::optional<int> next(int square, Heading heading) const;

  /// Whether two different squares lie on one diagonal.
  bool in_line(int from, int to) const;

  /// The squares on the diagonal between two others. None if they are not in line.
  Path between(int from, int to) const;

  std::string name(int square) const;

  /// Takes a number, or an algebraic name where those are used, as they are on any 8 by 8 board.
  /// It may be no square: see `check`.
  std::optional<int> take(Scanner& scanner) const;

  /// Why there is no such square, if there is none.
  std::optional<parlor::Refusal> check(int square) const;

  /// The square that the whole text names, such as a target's id.
  std::optional<int> named(std::string_view text) const;
};

}  // namespace checkerboard
