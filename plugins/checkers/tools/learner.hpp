// Fits the network to samples by gradient descent.
#pragma once

#include <span>

#include "ai/network.hpp"
#include "tools/self_play.hpp"

namespace checkers {

/// All that training needs to go on, as plain data that is saved whole.
class Learner {
 public:
  using Weights = Layers<float, float>;

  /// Starts with random features and an output of 0, which leaves material to decide.
  void randomise(parlor::Random& random);

  /// Takes one step of Adam towards the samples.
  void learn(std::span<const Sample> batch, float rate);

  /// The root of the mean squared error in points.
  float error(std::span<const Sample> samples) const;

  Network rounded() const;

 private:
  Weights weights_{};
  Weights momentum_{};
  Weights variance_{};
};

}  // namespace checkers
