// The schedule of the rounds, and their files.
#include "tools/training.hpp"

#include <algorithm>
#include <string>

#include <parlor/data_file.hpp>

#include "tools/learner.hpp"
#include "tools/self_play.hpp"

namespace draughts {
namespace {

constexpr int passes = 2;

/// Early rounds are quick, since their play is poor and soon forgotten.
std::uint64_t nodes_a_move(int round) { return std::min(100 * round, 500); }
int oldest_remembered(int round) { return 1 + round * 2 / 5; }

}  // namespace

void Training::run(int rounds) const {
  std::filesystem::create_directories(folder);
  std::vector<Weight> weights = Learner(variant).weights();
  for (int round = 1; round <= rounds; ++round) {
    const auto file = folder / ("round-" + std::to_string(round) + ".weights");
    if (!std::filesystem::exists(file)) {
      play(round, weights);
      parlor::write_data_file(file, fit(round));
    }
    weights = parlor::read_data_file<Weight>(file);
  }
  parlor::write_data_file(folder / "weights.bin", weights);
}

std::filesystem::path Training::batch_file(int round, int batch) const {
  return folder / ("round-" + std::to_string(round) + "-" + std::to_string(batch) + ".samples");
}

void Training::play(int round, const std::vector<Weight>& weights) const {
  const Knowledge knowledge{Evaluation(variant, std::as_bytes(std::span(weights))), endgames};
  for (int batch = 1; batch <= round; ++batch) {
    if (std::filesystem::exists(batch_file(round, batch))) continue;
    progress << "round " << round << ": playing batch " << batch << " of " << round << std::endl;
    const SelfPlay plan{.variant = variant,
                        .samples = batch_size,
                        .nodes = nodes_a_move(round),
                        .seed = static_cast<std::uint64_t>(round) << 32 | batch};
    parlor::write_data_file(batch_file(round, batch), play_for_samples(knowledge, plan));
  }
}

std::vector<Sample> Training::remembered_samples(int round) const {
  std::vector<Sample> samples;
  for (int earlier = oldest_remembered(round); earlier <= round; ++earlier) {
    for (int batch = 1; batch <= earlier; ++batch) {
      const auto more = parlor::read_data_file<Sample>(batch_file(earlier, batch));
      samples.insert(samples.end(), more.begin(), more.end());
    }
  }
  return samples;
}

/// Each fit starts afresh, so that no round inherits the noise of those before it.
std::vector<Weight> Training::fit(int round) const {
  std::vector<Sample> samples = remembered_samples(round);
  // The last games are kept back, to measure the fit on positions that it has not seen.
  const std::vector<Sample> unseen(samples.end() - std::min(batch_size, samples.size()) / 4,
                                   samples.end());
  samples.resize(samples.size() - unseen.size());
  Learner learner(variant);
  parlor::Random random(round);
  for (int pass = 0; pass < passes; ++pass) {
    random.shuffle(samples);
    const auto pace = [](int done) { return 1 - static_cast<float>(done) / passes; };
    learner.learn(samples, pace(pass), pace(pass + 1));
    progress << "round " << round << ": error " << learner.error(unseen) << " after pass "
             << pass + 1 << " over " << samples.size() << " positions" << std::endl;
  }
  return learner.weights();
}

}  // namespace draughts
