// Trains the network from nothing, in rounds of self-play and learning.
#include <iostream>
#include <memory>
#include <string>

#include <parlor/data_file.hpp>

#include "tools/learner.hpp"

namespace checkers {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t batch_size = 1024;
constexpr float fastest_rate = 0.003F;
constexpr int training_table_bits = 15;

/// Early rounds are small and quick, since their play is poor and soon forgotten.
struct Round {
  int number;

  std::size_t samples() const { return std::min(100'000 * number, 1'000'000); }
  std::uint64_t nodes_a_move() const { return std::min(60 * number, 600); }
  int oldest_remembered() const { return 1 + number / 3; }
  std::size_t batches() const { return 8 * samples() / batch_size; }
};

fs::path samples_file(const fs::path& folder, int round) {
  return folder / ("round-" + std::to_string(round) + ".samples");
}

std::vector<Sample> play_round(const Knowledge& knowledge, Round round, parlor::Random& random) {
  const auto search = std::make_unique<Search>(knowledge, training_table_bits);
  std::vector<Sample> samples;
  while (samples.size() < round.samples()) {
    play_for_samples(*search, round.nodes_a_move(), random, samples);
  }
  return samples;
}

std::vector<Sample> remembered_samples(const fs::path& folder, Round round) {
  std::vector<Sample> samples;
  for (int number = round.oldest_remembered(); number <= round.number; ++number) {
    const auto more = parlor::read_data_file<Sample>(samples_file(folder, number));
    samples.insert(samples.end(), more.begin(), more.end());
  }
  return samples;
}

/// The rate falls to nothing, so that the weights settle.
void fit(Learner& learner, std::span<const Sample> samples, std::size_t batches,
         parlor::Random& random) {
  std::vector<Sample> batch(batch_size);
  for (std::size_t left = batches; left > 0; --left) {
    for (Sample& sample : batch) sample = random.pick(samples);
    learner.learn(batch, fastest_rate * static_cast<float>(left) / static_cast<float>(batches));
  }
}

struct Progress {
  Learner learner;
  int rounds_done = 0;
};

void run_round(Progress& progress, const Endgames& endgames, const fs::path& folder) {
  const Round round{progress.rounds_done + 1};
  parlor::Random random(round.number);
  if (round.number == 1) progress.learner.randomise(random);
  const auto fresh = play_round({progress.learner.rounded(), endgames}, round, random);
  parlor::write_data_file(samples_file(folder, round.number), fresh);
  std::cerr << "round " << round.number << ": error " << progress.learner.error(fresh) << " on "
            << fresh.size() << " new positions\n";
  fit(progress.learner, remembered_samples(folder, round), round.batches(), random);
  ++progress.rounds_done;
}

void train(const fs::path& endgames_file, const fs::path& folder, int rounds) {
  const auto tables = parlor::read_data_file<std::byte>(endgames_file);
  const Endgames endgames(tables);
  fs::create_directories(folder);
  auto saved = parlor::read_data_file<Progress>(folder / "progress");
  saved.resize(1);
  Progress& progress = saved.front();
  while (progress.rounds_done < rounds) {
    run_round(progress, endgames, folder);
    parlor::write_data_file(folder / "network.bin", std::vector{progress.learner.rounded()});
    parlor::write_data_file(folder / "progress", saved);
  }
}

}  // namespace
}  // namespace checkers

int main(int count, char** arguments) try {
  const int rounds = count == 4 ? std::atoi(arguments[3]) : 0;
  if (rounds < 1) {
    std::cerr << "usage: checkers-train ENDGAMES-FILE FOLDER ROUNDS\n";
    return 2;
  }
  checkers::train(arguments[1], arguments[2], rounds);
} catch (const std::exception& error) {
  std::cerr << "checkers-train: " << error.what() << '\n';
  return 1;
}
