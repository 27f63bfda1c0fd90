// The network in floating point, and how it is fitted to samples.
#pragma once

#include <array>
#include <memory>
#include <span>

#include <parlor/random.hpp>

#include "ai/network.hpp"
#include "tools/sample.hpp"

namespace chess {

/// Plain bytes, so that it can be saved as it is. It is too large for the stack.
///
/// Each input's weights are the sum of its own and of rows that it shares with the same piece on
/// its rank, on its file and anywhere, and the phases share output rows likewise. What is learned
/// on one square thus carries over to the others, which matters when samples are few.
class Learner {
 public:
  /// Makes a network that corrects the material by next to nothing.
  void randomise(parlor::Random& random);

  struct Step {
    float rate = 0;
    float decay = 0;  ///< The share of the rate by which the weights shrink.
  };

  /// One step of Adam on the error in points.
  void learn(std::span<const Sample> batch, Step step);

  /// The mean squared error in points.
  double error(std::span<const Sample> samples) const;

  std::unique_ptr<const Network> rounded() const;

  struct alignas(64) Floats : std::array<float, hidden_count> {};

  /// The rows of a network: the inputs, the biases, two for each phase, and the output's biases.
  static constexpr std::size_t bias_row = input_count;
  static constexpr std::size_t first_output_row = bias_row + 1;
  static constexpr std::size_t output_bias_row = first_output_row + 2 * phase_count;
  static constexpr std::size_t network_rows = output_bias_row + 1;
  using Weights = std::array<Floats, network_rows>;

 private:
  static constexpr std::size_t rows_a_piece = 8 + 8 + 1;
  static constexpr std::size_t shared_output_row = network_rows + piece_count * rows_a_piece;
  static constexpr std::size_t all_rows = shared_output_row + 2;
  using Parameters = std::array<Floats, all_rows>;

  template <class Visitor>
  static void for_each_share(Visitor visit);

  void combine();
  void descend(Step step);

  Weights weights_{};
  Parameters parameters_{};
  Parameters slopes_{};
  Parameters mean_slopes_{};
  Parameters mean_squares_{};
};

}  // namespace chess
