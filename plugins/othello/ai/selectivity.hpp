// When a shallow search may stand in for a deep one (Buro's Multi-ProbCut).
#pragma once

#include <array>
#include <cstdint>

namespace othello {

/// How sure a shallow search must be. Only `exact` proves anything.
enum class Caution : std::uint8_t { bold, steady, careful, exact };
inline constexpr int caution_count = 4;

/// The depth of the stand-in. It keeps the parity, since scores swing with who moved last.
constexpr int stand_in_depth(int depth) { return depth / 4 * 2 + depth % 2; }

/// The standard deviation of a deep score about a shallow one, in eighths of a disc.
/// `othello_calibrate` prints it beside the measured one.
constexpr int score_spread(int empties, int shallow, int deep) {
  return 30 - empties / 3 + (deep - shallow) / 2;
}

/// How far outside the window a shallow score must lie. Integers keep it the same everywhere.
constexpr int cut_margin(Caution caution, int empties, int shallow, int deep) {
  constexpr std::array<int, caution_count - 1> tenths_of_spread{12, 19, 28};
  return tenths_of_spread[static_cast<int>(caution)] * score_spread(empties, shallow, deep) / 10;
}

}  // namespace othello
