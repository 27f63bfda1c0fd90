// Fits the evaluation's weights to samples.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/evaluation.hpp"
#include "tools/sample.hpp"

namespace draughts {

/// Logistic regression by stochastic gradient descent, with Adagrad's step for each parameter.
///
/// Most readings of a tile are rare. So a tile's weight is learnt as a sum of four parameters, of
/// which three are shared: one of its own, one that it shares with the same tile as the opponent
/// sees it, and one each for its upper and lower two rows.
class Learner {
 public:
  /// At first it knows only that more pieces are better.
  explicit Learner(Variant variant);

  /// Learns from each sample in turn. The pace falls evenly between the two given, from 1 to 0.
  void learn(std::span<const Sample> samples, float first_pace, float last_pace);

  /// The mean squared difference between the expected points and the labels.
  double error(std::span<const Sample> samples) const;

  /// The file that `Evaluation` reads.
  std::vector<Weight> weights() const;

 private:
  struct Parameter {
    std::array<float, 2> value{};  ///< For the opening and the ending.
    std::array<float, 2> squares{};

    float at(const std::array<float, 2>& blend) const {
      return value[0] * blend[0] + value[1] * blend[1];
    }
    void descend(float slope, const std::array<float, 2>& blend, float rate);
  };

  /// A parameter, and how many times it counts.
  struct Term {
    std::uint32_t parameter;
    float times;
  };

  struct Reading;

  template <class Visit>
  void visit_terms(int feature, Visit visit) const;
  void read(const Sample& sample, Reading& reading) const;

  Variant variant_;
  int size_;
  std::vector<Parameter> parameters_;  ///< As in a file of weights, then the shared ones.
};

}  // namespace draughts
