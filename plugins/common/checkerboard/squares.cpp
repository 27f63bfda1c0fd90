// Reads and writes the names of squares.
#include "checkerboard/squares.hpp"

namespace checkerboard {

std::string Squares::name(int square) const {
  if (naming == Naming::numbers) return std::to_string(square);
  return static_cast<char>('a' + column(square)) + std::to_string(size - row(square));
}

std::optional<int> Squares::take(Scanner& scanner) const {
  const auto file = naming == Naming::algebraic ? scanner.take_letter(size) : std::nullopt;
  if (!file) return scanner.take_number();
  const int rank = scanner.take_number().value_or(0);
  const bool dark = rank >= 1 && rank <= size && (*file + rank) % 2 == 1;
  return dark ? (size - rank) * (size / 2) + *file / 2 + 1 : 0;
}

std::optional<parlor::Refusal> Squares::check(int square) const {
  if (square >= 1 && square <= count()) return std::nullopt;
  if (naming == Naming::algebraic) {
    return parlor::Refusal{"Only the dark squares from a1 to " + name(size / 2) + " are used."};
  }
  return parlor::Refusal{"There is no square " + std::to_string(square) + ": they run from 1 to " +
                         std::to_string(count()) + "."};
}

std::optional<int> Squares::named(std::string_view text) const {
  Scanner scanner(text);
  const auto square = take(scanner);
  return square && scanner.done() && !check(*square) ? square : std::nullopt;
}

}  // namespace checkerboard
