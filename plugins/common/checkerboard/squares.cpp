// The diagonals of a board, and the names of its squares.
#include "checkerboard/squares.hpp"

#include <cstdlib>

namespace checkerboard {
namespace {

using parlor::arg;
using parlor::phrase;

/// What an algebraic name gives that is light or off the board.
constexpr int unused_square = -1;

}  // namespace

std::optional<int> Squares::next(int square, Heading heading) const {
  const int down = row(square) + heading.down;
  const int right = column(square) + heading.right;
  if (down < 0 || down >= size || right < 0 || right >= size) return std::nullopt;
  return down * (size / 2) + right / 2 + 1;
}

bool Squares::in_line(int from, int to) const {
  return from != to && std::abs(row(to) - row(from)) == std::abs(column(to) - column(from));
}

Path Squares::between(int from, int to) const {
  if (!in_line(from, to)) return {};
  const Heading heading{row(to) > row(from) ? 1 : -1, column(to) > column(from) ? 1 : -1};
  Path passed;
  for (int square = *next(from, heading); square != to; square = *next(square, heading)) {
    passed.push_back(square);
  }
  return passed;
}

std::string Squares::name(int square) const {
  if (naming == Naming::numbers) return std::to_string(square);
  return static_cast<char>('a' + column(square)) + std::to_string(size - row(square));
}

std::optional<int> Squares::take(Scanner& scanner) const {
  const auto file =
      naming == Naming::algebraic || size == 8 ? scanner.take_letter(size) : std::nullopt;
  if (!file) return scanner.take_number();
  const auto number = scanner.take_number();
  if (!number && naming == Naming::numbers) return std::nullopt;
  const int rank = number.value_or(0);
  const bool dark = rank >= 1 && rank <= size && (*file + rank) % 2 == 1;
  return dark ? (size - rank) * (size / 2) + *file / 2 + 1 : unused_square;
}

std::optional<parlor::Refusal> Squares::check(int square) const {
  if (square >= 1 && square <= count()) return std::nullopt;
  if (naming == Naming::algebraic || square == unused_square) {
    const std::string last = Squares{size, Naming::algebraic}.name(size / 2);
    return parlor::Refusal{
        phrase("Only the dark squares from a1 to {last} are used.", arg<"last">(last))};
  }
  return parlor::Refusal{phrase("There is no square {square}: they run from 1 to {last}.",
                                arg<"square">(square), arg<"last">(count()))};
}

std::optional<int> Squares::named(std::string_view text) const {
  Scanner scanner(text);
  const auto square = take(scanner);
  return square && scanner.done() && !check(*square) ? square : std::nullopt;
}

}  // namespace checkerboard
