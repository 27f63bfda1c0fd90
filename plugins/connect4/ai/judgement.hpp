// Rules of thumb: which move to try first, and who seems to be winning. tools/tune.cpp fits their
// weights. They are integers, so that every machine agrees.
#pragma once

#include <array>
#include <numeric>

#include "children.hpp"

namespace connect4 {

using MoveWeights = std::array<int, 15>;

/// For the features listed in `move_features`, in that order.
inline constexpr MoveWeights move_weights = {62, 24, 93, 172, 30, -38, -346, -2,
                                             12, 10, 3,  33,  12, 26,  -5};

/// How likely each child is to give a quick proof for the mover.
Children::Each<int> rate_moves(const Node& parent, const Children& children,
                               const MoveWeights& weights);

using PositionFeatures = std::array<int, 9>;

/// What the first player has, less what the second has.
PositionFeatures position_features(const Node& node);

inline constexpr PositionFeatures position_weights = {227, 141, 413, 104, 319, 331, 0, 25, 61};

/// The lead at which a player scores 73%.
inline constexpr int lead_unit = 256;

/// The mover's lead.
inline int lead(const Node& node) {
  const PositionFeatures features = position_features(node);
  const int firsts =
      std::inner_product(features.begin(), features.end(), position_weights.begin(), 0);
  return node.plies % 2 == 0 ? firsts : -firsts;
}

}  // namespace connect4
