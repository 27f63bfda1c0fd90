// The network, its arithmetic and its training.
#include <cmath>
#include <filesystem>
#include <sstream>

#include <parlor/assets.hpp>
#include <parlor/data_file.hpp>
#include <parlor/search/thinking.hpp>

#include "ai/evaluator.hpp"
#include "ai/score.hpp"
#include "positions.hpp"
#include "tools/learner.hpp"
#include "tools/school.hpp"

using namespace chess;
using namespace chess::test;

namespace {

std::unique_ptr<const Network> shipped_network() {
  return read_network(parlor::asset("network.bin"));
}

/// The same pieces with the colours and the turn exchanged, on squares changed by `^ flip`.
Position swapped(const Position& board, int flip) {
  Setup setup{.turn = other(board.turn())};
  for (const Square square : Squares{board.pieces().occupied()}) {
    const Piece piece = board.pieces().at(square);
    setup.pieces.put(piece_of(other(side_of(piece)), kind_of(piece)), square ^ flip);
  }
  return Position(setup);
}

float expected_points(Evaluator& evaluator, const Game& game) {
  return parlor::chance_of(static_cast<float>(evaluator.evaluate(game.board())), score_scale);
}

}  // namespace

TEST_CASE("the fastest arithmetic, updated move by move, equals the portable one from scratch") {
  const auto network = shipped_network();
  Evaluator running(*network, fastest_arithmetic());
  for (const Game& game : random_positions(4, 150)) {
    REQUIRE(running.evaluate(game.board()) ==
            Evaluator(*network, portable_arithmetic()).evaluate(game.board()));
  }
}

TEST_CASE("the largest sums and weights do not overflow either arithmetic") {
  Row sums;
  Row weights;
  sums.fill(30'000);
  sums[5] = -30'000;
  weights.fill(-largest_output_weight);
  for (const Arithmetic& arithmetic : {portable_arithmetic(), fastest_arithmetic()}) {
    CHECK(arithmetic.weigh(sums, weights) == -255 * 255 * 127 * (std::ssize(sums) - 1));
  }
}

TEST_CASE("the evaluation is the same for either colour and in a mirror") {
  const auto network = shipped_network();
  Evaluator evaluator(*network);
  for (const Game& game : random_positions(2, 100)) {
    const int score = evaluator.evaluate(game.board());
    REQUIRE(evaluator.evaluate(swapped(game.board(), upside_down)) == score);
    REQUIRE(evaluator.evaluate(swapped(game.board(), upside_down ^ mirrored)) == score);
  }
}

TEST_CASE("the network has learned what the textbooks say") {
  const auto network = shipped_network();
  Evaluator evaluator(*network);
  const auto score = [&](const Game& game) { return evaluator.evaluate(game.board()); };
  CHECK(score(played({}, "e4 a6 d4 h6 Nf3 a5 Nc3 h5")) > score({}) + 30);
  CHECK(score(played({}, "e4 e5 Ke2 Nf6 Ke3 Nc6")) <
        score(played({}, "e4 e5 Nf3 Nf6 Nc3 Nc6")) - 30);
  CHECK(score(position("6k1/5ppp/1P6/8/8/8/5PPP/6K1 w")) >
        score(position("6k1/5ppp/8/8/8/8/4PPPP/6K1 w")) + 30);
}

TEST_CASE("a network of the wrong size is refused") {
  CHECK_THROWS_AS(read_network(parlor::asset("network.bin").first(100)), std::runtime_error);
}

TEST_CASE("the learner fits its samples, and its rounded network agrees with it") {
  const auto teacher_network = shipped_network();
  Evaluator teacher(*teacher_network);
  const std::vector<Game> games = random_positions(2, 24);
  std::vector<Sample> samples;
  for (const Game& game : games) {
    samples.push_back(Sample::of(game.board()));
    samples.back().points = expected_points(teacher, game);
  }
  parlor::Random random(1);
  const auto learner = std::make_unique<Learner>();
  learner->randomise(random);
  const double untaught = learner->error(samples);
  for (int step = 20; step > 0; --step)
    learner->learn(samples, {.rate = 0.0002F * static_cast<float>(step)});
  CHECK(learner->error(samples) < untaught / 2);

  const auto pupil_network = learner->rounded();
  Evaluator pupil(*pupil_network);
  for (std::size_t at = 0; at < games.size(); ++at)
    samples[at].points = expected_points(pupil, games[at]);
  CHECK(std::sqrt(learner->error(samples)) < 0.02);
}

TEST_CASE("training that is resumed ends where unbroken training does") {
  const std::filesystem::path folder = PARLOR_BUILD_DIR "/tests/chess-training";
  std::filesystem::remove_all(folder);
  const auto train_to = [&](const char* name, int rounds) {
    std::ostringstream log;
    train({.folder = folder / name, .rounds = rounds, .samples_a_round = 16}, log);
    return log.str();
  };
  const auto network_in = [&](const char* name) {
    return parlor::read_data_file<std::byte>(folder / name / "network.bin");
  };
  train_to("unbroken", 2);
  CHECK(train_to("resumed", 1).starts_with("round 1 of 1"));
  CHECK((network_in("resumed") != network_in("unbroken")));
  CHECK(train_to("resumed", 2).starts_with("round 2 of 2"));
  CHECK((network_in("resumed") == network_in("unbroken")));
  std::filesystem::remove_all(folder);
}
