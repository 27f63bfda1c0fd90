// The groups of squares that the evaluation looks at, and their numbering.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "othello/bitboard.hpp"

namespace othello {

/// Each shape stands for all its rotations and reflections, which share one table of weights.
inline constexpr std::array<std::string_view, 11> shapes{
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2",  // an edge with the squares that guard its corners
    "a1 b1 a2 b2 c1 c2 d1 d2 e1 e2",  // five by two from a corner
    "a1 b1 a2 b2 c1 a3 c2 b3 d1 a4",  // a corner's triangle
    "a1 b1 a2 b2 c1 a3 c2 b3 c3",     // a corner's square
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5"};

inline constexpr int symmetry_count = 8;

/// Bit 0 of `symmetry` mirrors left to right, bit 1 top to bottom, bit 2 swaps rows and columns.
constexpr int transformed(int square, int symmetry) {
  if ((symmetry & 1) != 0) square ^= 7;
  if ((symmetry & 2) != 0) square ^= 56;
  return (symmetry & 4) != 0 ? column_of(square) * 8 + row_of(square) : square;
}

/// One placing of a shape on the board.
struct Pattern {
  std::array<int, 10> squares{};
  int length = 0;
  Bits mask = 0;
  int table = 0;  ///< Where the shape's weights begin.
  int codes = 1;  ///< 3 to the power of `length`.
};

constexpr Pattern placed(std::string_view shape, int symmetry, int table) {
  Pattern pattern{.table = table};
  for (std::size_t at = 0; at < shape.size(); at += 3) {
    const int square = transformed((shape[at + 1] - '1') * 8 + shape[at] - 'a', symmetry);
    pattern.squares[pattern.length++] = square;
    pattern.mask |= bit(square);
    pattern.codes *= 3;
  }
  return pattern;
}

inline constexpr int pattern_count = 46;

inline constexpr auto patterns = [] {
  std::array<Pattern, pattern_count> all{};
  int found = 0;
  int table = 0;
  for (const std::string_view shape : shapes) {
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      const Pattern pattern = placed(shape, symmetry, table);
      bool fresh = true;
      for (const Pattern& earlier : all) fresh = fresh && earlier.mask != pattern.mask;
      if (fresh) all[found++] = pattern;
    }
    table += all[found - 1].codes;
  }
  return all;
}();

inline constexpr int pattern_weight_count = patterns.back().table + patterns.back().codes;

/// A number for each pattern, padded to whole vector registers.
using PatternNumbers = std::array<std::uint16_t, 48>;

/// Lies in no pattern.
inline constexpr int no_square = square_count;

/// What a square is worth in each pattern's code: its power of three, or 0 outside the pattern.
alignas(32) inline constexpr auto place_values = [] {
  std::array<PatternNumbers, no_square + 1> all{};
  for (int at = 0; at < pattern_count; ++at) {
    for (int place = 0, value = 1; place < patterns[at].length; ++place, value *= 3) {
      all[patterns[at].squares[place]][at] = static_cast<std::uint16_t>(value);
    }
  }
  return all;
}();

alignas(32) inline constexpr auto highest_codes = [] {
  PatternNumbers all{};
  for (int at = 0; at < pattern_count; ++at) all[at] = patterns[at].codes - 1;
  return all;
}();

/// What every pattern holds, as a number in base three whose lowest digit is its first square.
///
///     0 the mover's    1 empty    2 the opponent's
///
/// So a move only subtracts place values, and the sides swap when a code is taken from the highest.
class PatternCodes {
 public:
  PatternCodes() = default;
  explicit PatternCodes(Board board) {
    for (int which = 0; which < 3; ++which) {
      Part codes = part(highest_codes, which);
      for (const int square : Squares{board.empty()}) codes -= part(place_values[square], which);
      for (const int square : Squares{board.own}) codes -= 2 * part(place_values[square], which);
      parts_[which] = codes;
    }
  }

  /// Volatile, because 46 loads from memory are quicker than picking the registers apart.
  std::size_t operator[](int pattern) const {
    return reinterpret_cast<const volatile Code*>(&parts_)[pattern];
  }

  PatternCodes passed() const { return played(no_square, 0); }

  PatternCodes played(int square, Bits flipped) const {
    Part first = parts_[0] - part(place_values[square], 0);
    Part second = parts_[1] - part(place_values[square], 1);
    Part third = parts_[2] - part(place_values[square], 2);
    for (const int disc : Squares{flipped}) {
      first -= 2 * part(place_values[disc], 0);
      second -= 2 * part(place_values[disc], 1);
      third -= 2 * part(place_values[disc], 2);
    }
    PatternCodes next;
    next.parts_[0] = part(highest_codes, 0) - first;
    next.parts_[1] = part(highest_codes, 1) - second;
    next.parts_[2] = part(highest_codes, 2) - third;
    return next;
  }

 private:
  using Code [[gnu::may_alias]] = std::uint16_t;
  using Part [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;

  static const Part& part(const PatternNumbers& numbers, int which) {
    return reinterpret_cast<const Part*>(numbers.data())[which];
  }

  // A plain array, since `Part` would lose its attributes as a template argument.
  alignas(32) Part parts_[3];
};

}  // namespace othello
