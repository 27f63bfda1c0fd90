// The evaluation: material, corrected by a small neural network in whole numbers.
//
//    120 piece features --> 128 sums --> 64 products --+
//    (as the mover sees them)                          +--> 16 hidden units --> 1
//    120 piece features --> 128 sums --> 64 products --+    (one head for each stage of the game)
//    (as the opponent sees them, by the same weights)
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "ai/slots.hpp"
#include "board.hpp"

namespace checkers {

/// A score of this many points means that the mover expects 73% of the points.
constexpr int score_scale = 200;
constexpr int man_score = 300;
constexpr int king_score = 400;

constexpr std::size_t feature_count = std::size_t{2} * slot_count;
constexpr std::size_t sum_count = 128;
constexpr std::size_t hidden_count = 16;
constexpr std::size_t stage_count = 4;

/// The weights: floats in training, and whole numbers in play and in the file.
template <class Weight, class Bias>
struct Layers {
  using Row = std::array<Weight, sum_count>;

  struct Head {
    std::array<Row, hidden_count> hidden;
    std::array<Bias, hidden_count> hidden_bias;
    std::array<Bias, hidden_count> output;
  };

  alignas(64) std::array<Row, feature_count> features;
  Row feature_bias;
  std::array<Head, stage_count> heads;
};

using Network = Layers<std::int16_t, std::int32_t>;

/// The whole number that stands for 1 at each point of the network.
namespace unit {
constexpr int sum = 255;
constexpr int product_shift = 4;
constexpr int product = sum * sum >> product_shift;
constexpr int hidden_weight = 512;
constexpr int output_weight = 1024;
}  // namespace unit

/// Throws std::invalid_argument when the bytes cannot be a network.
Network read_network(std::span<const std::byte> bytes);

/// The input that stands for a piece of `owner` in that slot, as `viewer` sees it.
constexpr std::size_t feature_of(Seat viewer, Seat owner, int slot) {
  return static_cast<std::size_t>(viewer == owner ? slot : slot_count + slot);
}

inline std::size_t stage_of(const Board& board) {
  const int pieces = std::popcount(board.occupied());
  return static_cast<std::size_t>(std::clamp((pieces - 5) / 4, 0, int{stage_count} - 1));
}

inline int material_lead(const Board& board) {
  const auto lead = [&](Bits among) {
    return std::popcount(board.own & among) - std::popcount(board.opposing & among);
  };
  return man_score * lead(~board.kings) + king_score * lead(board.kings);
}

/// Evaluates one position after another. It keeps the first layer's sums and changes them only for
/// the pieces that differ from the last position, which in a search are few.
class Evaluator {
 public:
  /// The network must outlive the evaluator.
  explicit Evaluator(const Network& network)
      : sums_{network.feature_bias, network.feature_bias}, network_(&network) {}

  /// The mover's score, in a position where no capture is due.
  int evaluate(const Board& board);

 private:
  alignas(64) std::array<Network::Row, 2> sums_;  ///< By viewing seat.
  Board summed_{.own = 0, .opposing = 0};
  const Network* network_;
};

}  // namespace checkers
