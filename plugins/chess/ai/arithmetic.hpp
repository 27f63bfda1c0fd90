// The network's two loops, written once for any processor and once for AVX2. Both give the same
// whole numbers.
#pragma once

#include <cstdint>
#include <span>

#include "ai/network.hpp"

namespace chess {

struct Arithmetic {
  using Rows = std::span<const Row* const>;

  void (*update)(Row& sums, Rows added, Rows removed);

  /// The total of each sum, clipped and squared, times its weight.
  std::int32_t (*weigh)(const Row& sums, const Row& weights);
};

Arithmetic portable_arithmetic();

/// The fastest that this processor can run.
Arithmetic fastest_arithmetic();

}  // namespace chess
