#include "tools/school.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <parlor/data_file.hpp>

#include "tools/learner.hpp"
#include "tools/self_play.hpp"

namespace chess {
namespace {

/// Early rounds are small and quick, since their play is poor and soon forgotten.
struct Round {
  const Course& course;
  int number;

  std::size_t samples() const { return course.samples_a_round * std::min(number + 2, 16) / 16; }
  std::uint64_t nodes_a_move() const { return std::min(100 + 25 * number, 400); }
  int oldest_remembered() const { return 1 + number * 2 / 5; }

  std::filesystem::path file() const {
    return course.folder / ("round-" + std::to_string(number) + ".samples");
  }
};

struct Progress {
  Learner learner;
  int rounds_done = 0;
};

std::vector<Sample> play_round(const Learner& learner, Round round, parlor::Random& random) {
  const Knowledge knowledge{learner.rounded()};
  std::vector<Sample> samples;
  while (samples.size() < round.samples()) {
    const auto more = play_for_samples(knowledge, round.nodes_a_move(), random);
    samples.insert(samples.end(), more.begin(), more.end());
  }
  return samples;
}

std::vector<Sample> remembered_samples(Round round) {
  std::vector<Sample> samples;
  for (int number = round.oldest_remembered(); number <= round.number; ++number) {
    const auto more = parlor::read_data_file<Sample>(Round{round.course, number}.file());
    samples.insert(samples.end(), more.begin(), more.end());
  }
  return samples;
}

/// Shows the learner so many samples. The rate falls to nothing, so that the weights settle.
void fit(Learner& learner, std::span<const Sample> samples, std::size_t shown,
         parlor::Random& random) {
  constexpr float fastest_rate = 0.003F;
  // The fewer the samples, the more the network must be kept from learning them by heart.
  const float decay = std::min(900'000 / static_cast<float>(samples.size()), 2.F);
  std::vector<Sample> batch(std::min<std::size_t>(4096, shown));
  const std::size_t batches = shown / batch.size();
  for (std::size_t left = batches; left > 0; --left) {
    for (Sample& sample : batch) sample = random.pick(samples);
    const float share_left = static_cast<float>(left) / static_cast<float>(batches);
    learner.learn(batch, {.rate = fastest_rate * share_left, .decay = decay});
  }
}

void run_round(Learner& learner, Round round, std::ostream& log) {
  constexpr std::size_t showings = 40;
  parlor::Random random(parlor::mix(round.number));
  if (round.number == 1) learner.randomise(random);
  const std::vector<Sample> fresh = play_round(learner, round, random);
  parlor::write_data_file(round.file(), fresh);
  log << "round " << round.number << " of " << round.course.rounds << ": error "
      << learner.error(fresh) << " on " << fresh.size() << " new positions" << std::endl;
  fit(learner, remembered_samples(round), showings * round.samples(), random);
}

}  // namespace

void train(const Course& course, std::ostream& log) {
  std::filesystem::create_directories(course.folder);
  auto saved = parlor::read_data_file<Progress>(course.folder / "progress");
  saved.resize(1);
  Progress& progress = saved.front();
  while (progress.rounds_done < course.rounds) {
    run_round(progress.learner, {course, ++progress.rounds_done}, log);
    parlor::write_data_file(course.folder / "network.bin",
                            std::vector<Network>(1, *progress.learner.rounded()));
    parlor::write_data_file(course.folder / "progress", saved);
  }
}

}  // namespace chess
