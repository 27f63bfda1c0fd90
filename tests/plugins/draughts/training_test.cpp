// Self-play, the learner, and training that is interrupted.
#include "tools/training.hpp"

#include <sstream>

#include <parlor/data_file.hpp>
#include <parlor/search/thinking.hpp>

#include "ai/score.hpp"
#include "positions.hpp"
#include "tools/learner.hpp"

using namespace draughts;
using namespace draughts::test;

TEST_CASE("the learner finds a rule that only patterns can see, and the engine reads it back") {
  // The mover is winning just when it has a man on square 18.
  const Variant variant = Variant::international;
  const Bits outpost = bit(geometry_of(variant).cell_of(18));
  parlor::Random random(9);
  std::vector<Sample> samples;
  while (samples.size() < 6000) {
    const Board board = scattered(random, 12, 12, variant).board().upright();
    const Bits own = board.own & ~board.kings;
    const bool winning = (own & outpost) != 0;
    if (winning != (samples.size() % 2 == 0)) continue;
    const float label = winning ? 0.9F : 0.1F;
    samples.push_back({board.own, board.opposing, board.kings, label, label});
  }
  const auto unseen = std::span(samples).first(200);
  Learner learner(variant);
  const double before = learner.error(unseen);
  learner.learn(std::span(samples).subspan(200), 1, 0);
  CHECK(learner.error(unseen) < before / 5);

  const auto weights = learner.weights();
  const Evaluation evaluate(variant, std::as_bytes(std::span(weights)));
  double error = 0;
  for (const Sample& sample : unseen) {
    const auto score = static_cast<float>(evaluate(sample.board(variant)));
    error += std::pow(parlor::chance_of(score, score_scale) - sample.searched, 2);
  }
  CHECK(std::abs(error / 200 - learner.error(unseen)) < 0.001);
}

TEST_CASE("the shipped evaluation is the same for both colours, and likes an extra man") {
  const Evaluation evaluate(Variant::international, parlor::asset("international-weights.bin"));
  CHECK(evaluate(position("W:W28,33,K47:B7,14,20").board()) ==
        evaluate(position("B:W44,37,31:B23,18,K4").board()));
  CHECK(std::abs(evaluate(Game{}.board())) < score_scale / 2);
  CHECK(evaluate(position("W:W31-50:B1-19").board()) > score_scale);
}

TEST_CASE("training that is interrupted ends with the same weights") {
  const auto folder = std::filesystem::path(PARLOR_BUILD_DIR) / "tests" / "draughts-training";
  std::filesystem::remove_all(folder);
  std::ostringstream progress;
  const Training training{Variant::brazilian, shipped_tables(Variant::brazilian), folder, progress,
                          100};
  training.run(2);
  const auto whole = parlor::read_data_file<std::byte>(folder / "weights.bin");
  CHECK(whole != parlor::read_data_file<std::byte>(folder / "round-1.weights"));

  for (const char* lost : {"weights.bin", "round-2.weights", "round-2-2.samples"}) {
    REQUIRE(std::filesystem::remove(folder / lost));
  }
  progress.str("");
  training.run(2);
  CHECK(progress.str().starts_with("round 2: playing batch 2 of 2\n"));
  CHECK((whole == parlor::read_data_file<std::byte>(folder / "weights.bin")));
  std::filesystem::remove_all(folder);
}
