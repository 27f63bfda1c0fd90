// Training from nothing, in rounds of self-play and learning.
#pragma once

#include <cstddef>
#include <filesystem>
#include <ostream>
#include <vector>

#include "ai/endgames.hpp"
#include "ai/evaluation.hpp"
#include "tools/sample.hpp"

namespace draughts {

/// Every finished step is a file in the folder, and a step whose file exists is not made again.
/// Round n plays n batches with the weights of the round before, and then fits new weights.
struct Training {
  Variant variant;
  Endgames endgames;
  std::filesystem::path folder;
  std::ostream& progress;
  std::size_t batch_size = 100'000;

  /// Makes the rounds up to that one, and leaves the last one's weights in `weights.bin`.
  void run(int rounds) const;

 private:
  std::filesystem::path batch_file(int round, int batch) const;
  void play(int round, const std::vector<Weight>& weights) const;
  std::vector<Sample> remembered_samples(int round) const;
  std::vector<Weight> fit(int round) const;
};

}  // namespace draughts
