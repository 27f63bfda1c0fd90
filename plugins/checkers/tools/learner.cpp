// The network in floats: forwards, backwards, and rounded for play.
#include "tools/learner.hpp"

#include <cmath>
#include <numeric>

#include <parlor/search/thinking.hpp>

namespace checkers {
namespace {

using Weights = Learner::Weights;
using Row = Weights::Row;

constexpr std::size_t half_row = sum_count / 2;

/// Keeps every sum of the rounded network within its integer type.
constexpr float largest_weight = 3.9F;
constexpr float weight_decay = 0.01F;

/// Calls `visit` with the matching arrays of several networks, and what stands for 1 in them.
template <class Visit, class... Networks>
void for_each_array(Visit visit, Networks&... networks) {
  for (std::size_t at = 0; at < feature_count; ++at) visit(unit::sum, networks.features[at]...);
  visit(unit::sum, networks.feature_bias...);
  for (std::size_t stage = 0; stage < stage_count; ++stage) {
    for (std::size_t at = 0; at < hidden_count; ++at) {
      visit(unit::hidden_weight, networks.heads[stage].hidden[at]...);
    }
    visit(unit::product * unit::hidden_weight, networks.heads[stage].hidden_bias...);
    visit(unit::output_weight, networks.heads[stage].output...);
  }
}

void add_scaled(Row& total, const Row& row, float factor) {
  for (std::size_t at = 0; at < sum_count; ++at) total[at] += factor * row[at];
}

/// The first layer, as one seat sees the board.
class Viewpoint {
 public:
  Viewpoint(const Weights& weights, const Board& board, Seat viewer) : sums_(weights.feature_bias) {
    for (const Seat owner : {Seat::first, Seat::second}) {
      for (Bits rest = board.pieces(owner); rest != 0; rest &= rest - 1) {
        features_.add(feature_of(viewer, owner, slot_of(board, owner, first_cell(rest))));
      }
    }
    for (const std::size_t feature : features_) add_scaled(sums_, weights.features[feature], 1);
    for (float& sum : sums_) sum = std::min(std::max(sum, 0.F), 1.F);
  }

  void multiply(float* products) const {
    for (std::size_t at = 0; at < half_row; ++at) products[at] = sums_[at] * sums_[half_row + at];
  }

  void blame(const float* product_slopes, Weights& gradient) const {
    Row slopes;
    for (std::size_t at = 0; at < half_row; ++at) {
      slopes[at] = product_slopes[at] * sums_[half_row + at];
      slopes[half_row + at] = product_slopes[at] * sums_[at];
    }
    for (std::size_t at = 0; at < sum_count; ++at) {
      slopes[at] = sums_[at] > 0 && sums_[at] < 1 ? slopes[at] : 0;
    }
    add_scaled(gradient.feature_bias, slopes, 1);
    for (const std::size_t feature : features_) add_scaled(gradient.features[feature], slopes, 1);
  }

 private:
  alignas(64) Row sums_;
  parlor::MoveList<std::size_t, square_count> features_;
};

/// One position's way through the network.
class Pass {
 public:
  Pass(const Weights& weights, const Board& board)
      : own_(weights, board, board.turn),
        opposing_(weights, board, other(board.turn)),
        stage_(stage_of(board)),
        head_(&weights.heads[stage_]) {
    own_.multiply(products_.data());
    opposing_.multiply(products_.data() + half_row);
    float output = static_cast<float>(material_lead(board)) / score_scale;
    for (std::size_t at = 0; at < hidden_count; ++at) {
      hidden_[at] =
          std::max(0.F, std::inner_product(products_.begin(), products_.end(),
                                           head_->hidden[at].begin(), head_->hidden_bias[at]));
      output += hidden_[at] * head_->output[at];
    }
    chance_ = parlor::chance_of(output, 1);
  }

  float chance() const { return chance_; }

  /// Adds the gradient of the cross-entropy against `points`.
  void blame(float points, Weights& gradient) const {
    Weights::Head& blamed = gradient.heads[stage_];
    alignas(64) Row product_slopes{};
    for (std::size_t at = 0; at < hidden_count; ++at) {
      if (hidden_[at] == 0) continue;
      const float slope = (chance_ - points) * head_->output[at];
      blamed.output[at] += (chance_ - points) * hidden_[at];
      blamed.hidden_bias[at] += slope;
      add_scaled(blamed.hidden[at], products_, slope);
      add_scaled(product_slopes, head_->hidden[at], slope);
    }
    own_.blame(product_slopes.data(), gradient);
    opposing_.blame(product_slopes.data() + half_row, gradient);
  }

 private:
  Viewpoint own_;
  Viewpoint opposing_;
  alignas(64) Row products_;
  std::array<float, hidden_count> hidden_;
  std::size_t stage_;
  const Weights::Head* head_;
  float chance_;
};

}  // namespace

void Learner::randomise(parlor::Random& random) {
  const auto scatter = [&](Row& row, float spread) {
    for (float& weight : row) weight = spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
  };
  for (Row& row : weights_.features) scatter(row, 0.15F);
  weights_.feature_bias.fill(0.3F);
  for (Weights::Head& head : weights_.heads) {
    for (Row& row : head.hidden) scatter(row, 0.15F);
    head.hidden_bias.fill(0.3F);
  }
}

void Learner::learn(std::span<const Sample> batch, float rate) {
  Weights gradient{};
  for (const Sample& sample : batch) Pass(weights_, sample.board).blame(sample.points, gradient);
  const auto step = [rate](int, auto& weights, auto& momentum, auto& variance, auto& slopes) {
    for (std::size_t at = 0; at < weights.size(); ++at) {
      momentum[at] += 0.1F * (slopes[at] - momentum[at]);
      variance[at] += 0.005F * (slopes[at] * slopes[at] - variance[at]);
      const float change = momentum[at] / std::sqrt(variance[at] + 1e-8F);
      const float moved = weights[at] - rate * (change + weight_decay * weights[at]);
      weights[at] = std::min(std::max(moved, -largest_weight), largest_weight);
    }
  };
  for_each_array(step, weights_, momentum_, variance_, gradient);
}

float Learner::error(std::span<const Sample> samples) const {
  double total = 0;
  for (const Sample& sample : samples) {
    total += std::pow(Pass(weights_, sample.board).chance() - sample.points, 2);
  }
  return static_cast<float>(std::sqrt(total / static_cast<double>(samples.size())));
}

Network Learner::rounded() const {
  Network network{};
  const auto round = [](int one, auto& whole, const auto& weights) {
    for (std::size_t at = 0; at < whole.size(); ++at) whole[at] = std::lround(weights[at] * one);
  };
  for_each_array(round, network, weights_);
  return network;
}

}  // namespace checkers
