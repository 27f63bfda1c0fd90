// The network's arithmetic, as plain loops that the compiler turns into vector instructions.
#include "ai/network.hpp"

#include <cstring>
#include <stdexcept>

#include <parlor/search/fastest.hpp>

namespace checkers {
namespace {

using Sums = std::array<Network::Row, 2>;

template <int Sign>
void add_row(std::int16_t* __restrict sums, const std::int16_t* __restrict row) {
  for (std::size_t at = 0; at < sum_count; ++at) sums[at] += Sign * row[at];
}

/// Adds or takes away the pieces that `board` has and `lacking` has not.
template <int Sign>
void add_pieces(Sums& sums, const Network& network, const Board& board, const Board& lacking) {
  const Bits same_rank = ~(board.kings ^ lacking.kings);
  for (const Seat owner : {Seat::first, Seat::second}) {
    Bits rest = board.pieces(owner) & ~(lacking.pieces(owner) & same_rank);
    for (; rest != 0; rest &= rest - 1) {
      const int slot = slot_of(board, owner, first_cell(rest));
      for (const Seat viewer : {Seat::first, Seat::second}) {
        add_row<Sign>(sums[index(viewer)].data(),
                      network.features[feature_of(viewer, owner, slot)].data());
      }
    }
  }
}

/// Multiplies the two halves of the sums, each clipped to between 0 and 1.
void multiply_halves(const Network::Row& sums, std::int16_t* __restrict products) {
  constexpr std::size_t half = sum_count / 2;
  const auto clipped = [](std::int16_t sum) {
    return std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), unit::sum);
  };
  for (std::size_t at = 0; at < half; ++at) {
    const auto product = static_cast<std::uint16_t>(clipped(sums[at]) * clipped(sums[half + at]));
    products[at] = static_cast<std::int16_t>(product >> unit::product_shift);
  }
}

int run_head(const Network::Head& head, const Network::Row& products) {
  std::int64_t total = 0;
  for (std::size_t hidden = 0; hidden < hidden_count; ++hidden) {
    std::int32_t sum = head.hidden_bias[hidden];
    for (std::size_t at = 0; at < sum_count; ++at) sum += products[at] * head.hidden[hidden][at];
    total += std::int64_t{std::max(sum, 0)} * head.output[hidden];
  }
  constexpr std::int64_t one = std::int64_t{unit::product} * unit::hidden_weight;
  return static_cast<int>(total * score_scale / (one * unit::output_weight));
}

int run_network(const Network& network, Sums& sums, const Board& summed, const Board& board) {
  add_pieces<-1>(sums, network, summed, board);
  add_pieces<1>(sums, network, board, summed);
  alignas(64) Network::Row products;
  multiply_halves(sums[index(board.turn)], products.data());
  multiply_halves(sums[index(other(board.turn))], products.data() + sum_count / 2);
  return material_lead(board) + run_head(network.heads[stage_of(board)], products);
}

}  // namespace

Network read_network(std::span<const std::byte> bytes) {
  static_assert(std::endian::native == std::endian::little, "the file is little-endian");
  Network network;
  if (bytes.size() != sizeof network) throw std::invalid_argument("the network has the wrong size");
  std::memcpy(&network, bytes.data(), sizeof network);
  return network;
}

int Evaluator::evaluate(const Board& board) {
  const int score = parlor::fastest<run_network>(*network_, sums_, summed_, board);
  summed_ = board;
  return score;
}

}  // namespace checkers
