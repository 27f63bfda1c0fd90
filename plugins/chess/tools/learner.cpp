#include "tools/learner.hpp"

#include <algorithm>
#include <cmath>

#include "ai/score.hpp"

namespace chess {
namespace {

using Floats = Learner::Floats;

constexpr float slope_memory = 0.9F;
constexpr float square_memory = 0.995F;

/// An input's own row shrinks faster than the others, and keeps only what the samples insist on.
constexpr float own_decay_factor = 2.5F;

/// A larger error, which is mostly a tactic that no evaluation could see, pulls no harder.
constexpr float largest_error = 0.12F;

/// Half of the limit each for a phase's own output row and the shared one.
constexpr float largest_parameter = 0.5F * largest_output_weight / output_unit;

void add_row(Floats& sums, const Floats& row) {
  for (std::size_t at = 0; at < hidden_count; ++at) sums[at] += row[at];
}

/// One sample's way through the network.
class Pass {
 public:
  Pass(const Learner::Weights& weights, const Sample& sample) : weights_(weights) {
    int material = 0;
    for (const Square square : Squares{sample.occupied}) {
      const Piece piece = sample.piece(count_);
      material += side_of(piece) == white ? worth(kind_of(piece)) : -worth(kind_of(piece));
      for (const Seat side : {white, black}) {
        inputs_[index(side)][count_] =
            Viewpoint::of(side, sample.kings[index(side)]).input(piece, square);
      }
      ++count_;
    }
    phase_ = phase_of(static_cast<int>(count_));
    const float odds = static_cast<float>(material) / score_scale +
                       weights[Learner::output_bias_row][phase_] + go_forward(0) + go_forward(1);
    points_ = 1 / (1 + std::exp(-odds));
  }

  float points() const { return points_; }

  /// Adds the slope of the error to those of the network's rows.
  void go_back(float wanted, std::span<Floats> slopes) const {
    const float slope =
        std::clamp(points_ - wanted, -largest_error, largest_error) * points_ * (1 - points_);
    slopes[Learner::output_bias_row][phase_] += slope;
    for (std::size_t view = 0; view < 2; ++view) {
      const Floats& outputs = weights_[output_row(view)];
      Floats of_outputs;
      Floats of_sums;
      for (std::size_t at = 0; at < hidden_count; ++at) {
        const float clipped = clipped_[view][at];
        of_outputs[at] = slope * clipped * clipped;
        of_sums[at] = 2 * slope * outputs[at] * (clipped < 1 ? clipped : 0);
      }
      add_row(slopes[output_row(view)], of_outputs);
      add_row(slopes[Learner::bias_row], of_sums);
      for (const std::size_t input : inputs(view)) add_row(slopes[input], of_sums);
    }
  }

 private:
  std::span<const std::size_t> inputs(std::size_t view) const {
    return std::span(inputs_[view]).first(count_);
  }

  std::size_t output_row(std::size_t view) const {
    return Learner::first_output_row + 2 * phase_ + view;
  }

  float go_forward(std::size_t view) {
    Floats sums = weights_[Learner::bias_row];
    for (const std::size_t input : inputs(view)) add_row(sums, weights_[input]);
    const Floats& outputs = weights_[output_row(view)];
    float total = 0;
    for (std::size_t at = 0; at < hidden_count; ++at) {
      const float clipped = std::min(std::max(sums[at], 0.F), 1.F);
      clipped_[view][at] = clipped;
      total += clipped * clipped * outputs[at];
    }
    return total;
  }

  const Learner::Weights& weights_;
  std::array<std::array<std::size_t, 32>, 2> inputs_;
  std::array<Floats, 2> clipped_;
  std::size_t count_ = 0;
  std::size_t phase_ = 0;
  float points_ = 0;
};

Row rounded_row(const Floats& row, int unit) {
  Row whole;
  for (std::size_t at = 0; at < hidden_count; ++at) {
    whole[at] = static_cast<std::int16_t>(std::lround(row[at] * static_cast<float>(unit)));
  }
  return whole;
}

}  // namespace

/// Calls `visit(row of the network, shared row that is added to it)` for every such pair.
template <class Visitor>
void Learner::for_each_share(Visitor visit) {
  for (std::size_t input = 0; input < input_count; ++input) {
    const std::size_t first = network_rows + input / square_count * rows_a_piece;
    const auto square = static_cast<Square>(input % square_count);
    for (const int shared : {rank_of(square), 8 + file_of(square), 16})
      visit(input, first + shared);
  }
  for (std::size_t row = 0; row < 2 * phase_count; ++row) {
    visit(first_output_row + row, shared_output_row + row % 2);
  }
}

void Learner::randomise(parlor::Random& random) {
  const auto within = [&](float reach) {
    return reach * (static_cast<float>(random.below(2001)) / 1000 - 1);
  };
  for (std::size_t at = 0; at < hidden_count; ++at) {
    for (std::size_t row = 0; row < input_count; ++row) parameters_[row][at] = within(0.02F);
    for (std::size_t row = network_rows; row < shared_output_row; ++row) {
      parameters_[row][at] = within(0.04F);
    }
    parameters_[bias_row][at] = 0.25F;
    parameters_[shared_output_row][at] = within(0.05F);
    parameters_[shared_output_row + 1][at] = -parameters_[shared_output_row][at];
  }
  combine();
}

void Learner::learn(std::span<const Sample> batch, Step step) {
  slopes_.fill({});
  for (const Sample& sample : batch) Pass(weights_, sample).go_back(sample.points, slopes_);
  for_each_share(
      [&](std::size_t row, std::size_t shared) { add_row(slopes_[shared], slopes_[row]); });
  descend(step);
  combine();
}

void Learner::descend(Step step) {
  // Keeps the division finite for inputs that never occur.
  constexpr float tiny = 1e-10F;
  for (std::size_t row = 0; row < all_rows; ++row) {
    const float kept = 1 - step.rate * step.decay * (row < input_count ? own_decay_factor : 1);
    for (std::size_t at = 0; at < hidden_count; ++at) {
      const float slope = slopes_[row][at];
      float& mean = mean_slopes_[row][at];
      float& square = mean_squares_[row][at];
      mean = slope_memory * mean + (1 - slope_memory) * slope;
      square = square_memory * square + (1 - square_memory) * slope * slope + tiny;
      const float moved = kept * parameters_[row][at] - step.rate * mean / std::sqrt(square);
      parameters_[row][at] = std::min(std::max(moved, -largest_parameter), largest_parameter);
    }
  }
}

void Learner::combine() {
  std::copy_n(parameters_.begin(), network_rows, weights_.begin());
  for_each_share(
      [&](std::size_t row, std::size_t shared) { add_row(weights_[row], parameters_[shared]); });
}

double Learner::error(std::span<const Sample> samples) const {
  double sum = 0;
  for (const Sample& sample : samples) {
    const double miss = Pass(weights_, sample).points() - sample.points;
    sum += miss * miss;
  }
  return sum / static_cast<double>(samples.size());
}

std::unique_ptr<const Network> Learner::rounded() const {
  auto network = std::make_unique<Network>();
  for (std::size_t input = 0; input < input_count; ++input) {
    network->inputs[input] = rounded_row(weights_[input], hidden_unit);
  }
  network->biases = rounded_row(weights_[bias_row], hidden_unit);
  for (std::size_t phase = 0; phase < phase_count; ++phase) {
    const std::size_t row = first_output_row + 2 * phase;
    network->outputs[phase] = {rounded_row(weights_[row], output_unit),
                               rounded_row(weights_[row + 1], output_unit)};
    network->output_biases[phase] = std::lround(weights_[output_bias_row][phase] * score_scale);
  }
  return network;
}

}  // namespace chess
