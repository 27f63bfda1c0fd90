// Fits the evaluation's weights to played games.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "othello/tools/self_play.hpp"

namespace othello {

/// The weights in discs, before they are rounded for the engine.
class Model {
 public:
  /// Carries on from the engine's weights, or from zero when there are none.
  explicit Model(std::span<const std::byte> weights);

  /// Moves every stage towards the least-squares fit of the games.
  void fit(std::span<const PlayedGame> games);
  /// The weights in the form that `Evaluation` reads.
  std::vector<std::byte> rounded() const;

 private:
  std::vector<float> prior(int stage) const;

  std::vector<std::vector<float>> stages_;
};

/// The root of the mean squared error, in discs, over positions with that many empty squares.
double prediction_error(Evaluation evaluation, std::span<const PlayedGame> games, int empties);

}  // namespace othello
