// The cube's 64 places as bits, and the 76 straight lines through them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace connect4_3d {

/// One bit a place. Each level takes 16 bits, so the place above is a shift by 16, and a peg has
/// the number of its lowest place.
///
///        level 0         level 1       ...       level 3
///   4  12 13 14 15     28 29 30 31             60 61 62 63
///   3   8  9 10 11     24 25 26 27             56 57 58 59
///   2   4  5  6  7     20 21 22 23             52 53 54 55
///   1   0  1  2  3     16 17 18 19             48 49 50 51
///       a  b  c  d
using Places = std::uint64_t;

inline constexpr int side = 4;
inline constexpr int peg_count = side * side;
inline constexpr int place_count = side * peg_count;

constexpr int column_of(int place) { return place % side; }
constexpr int row_of(int place) { return place / side % side; }
constexpr int level_of(int place) { return place / peg_count; }

constexpr Places only(int place) { return Places{1} << place; }
constexpr Places whole_peg(int peg) { return Places{0x0001'0001'0001'0001} << peg; }
constexpr Places whole_level(int level) { return Places{0xffff} << peg_count * level; }
constexpr Places above(Places places) { return places << peg_count; }

/// The lowest-numbered and the highest-numbered of some places: the two ends, if they are a line.
constexpr int first_of(Places places) { return std::countr_zero(places); }
constexpr int last_of(Places places) { return std::bit_width(places) - 1; }

inline constexpr std::array<Places, 76> lines = [] {
  // Along each axis, a line stays at one of four coordinates, rises through them, or falls.
  constexpr int rises = side;
  constexpr int ways = side + 2;
  const auto along = [](int way, int step) {
    return way < rises ? way : way == rises ? step : side - 1 - step;
  };
  std::array<Places, 76> found{};
  std::size_t count = 0;
  for (int choice = 0; choice < ways * ways * ways; ++choice) {
    const auto place = [&](int step) {
      return along(choice % ways, step) + side * along(choice / ways % ways, step) +
             peg_count * along(choice / ways / ways, step);
    };
    // This leaves out the single places, and each line as walked from its other end.
    if (place(0) >= place(1)) continue;
    found.at(count++) = only(place(0)) | only(place(1)) | only(place(2)) | only(place(3));
  }
  return found;
}();

/// Bit n stands for `lines[n]`.
__extension__ using LineSet = unsigned __int128;

constexpr int size_of(LineSet set) {
  return std::popcount(static_cast<std::uint64_t>(set)) +
         std::popcount(static_cast<std::uint64_t>(set >> 64));
}

/// Every place on any of the lines.
constexpr Places places_on(LineSet set) {
  Places places = 0;
  for (const int half : {0, 64}) {
    for (auto rest = static_cast<std::uint64_t>(set >> half); rest != 0; rest &= rest - 1) {
      places |= lines[half + std::countr_zero(rest)];
    }
  }
  return places;
}

inline constexpr std::array<LineSet, place_count> lines_through = [] {
  std::array<LineSet, place_count> sets{};
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (Places rest = lines[line]; rest != 0; rest &= rest - 1) {
      sets[first_of(rest)] |= LineSet{1} << line;
    }
  }
  return sets;
}();

}  // namespace connect4_3d
