// What Monte Carlo search proves, learns from later moves, and takes from the game.
#include "sdk/games/hex.hpp"
#include "sdk/test_games.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

/// The first move names the winner, who is told only `Plies` later.
template <int Plies>
struct Marathon {
  using Move = int;
  int plies = 0;
  Move opening = 0;

  Seat turn() const { return plies % 2 == 0 ? Seat::first : Seat::second; }
  static std::array<Move, 3> moves() { return {0, 1, 2}; }
  void play(Move move) { opening = plies++ == 0 ? move : opening; }
  Outcome outcome() const {
    if (plies < Plies) return {};
    return Outcome::win(opening == 2 ? Seat::first : Seat::second, "the end");
  }
  static std::string name(Move move) { return std::to_string(move); }
};

struct LongerMarathon : Marathon<4000> {
  static constexpr int playout_plies = 5000;
};

struct GuidedMatches : Matches {
  Move playout_move(Random& random) const {
    return left % 4 != 0 ? left % 4 : random.pick(moves());
  }
};

/// Every move is a new idea, so that nothing is learnt from its later use.
struct ForgetfulHex : Hex<7> {
  std::uint64_t history = 1;

  void play(Move cell) {
    history = mix(history + cell);
    Hex::play(cell);
  }
  std::uint64_t move_identity(Move cell) const { return mix(history + cell); }
};

template <class G>
Finding<int> sampled(const G& game, std::uint32_t playouts, std::uint64_t seed = 0) {
  const auto moves = game.moves();
  const Thinking<int> thinking{.request = {.level = "hard", .seed = seed}};
  return MonteCarlo<G>(game, {moves.begin(), moves.end()}, thinking).run(playouts);
}

}  // namespace

TEST_CASE("Monte Carlo search proves wins and losses and then stops") {
  for (int left = 1; left <= 10; ++left) {
    const auto found = sampled(Matches{left}, 100'000);
    CAPTURE(left);
    CHECK(found.proof == (left % 4 == 0 ? Proof::loss : Proof::win));
    CHECK(found.nodes < 100'000);
    if (left % 4 != 0) CHECK(found.line[0] == left % 4);
  }
}

TEST_CASE("a loss among some of the moves proves nothing about the position") {
  const Thinking<int> thinking{.request = {.level = "hard"}};
  CHECK(MonteCarlo(Matches{7}, {1, 2}, thinking).run(2000).proof == Proof::none);
}

TEST_CASE("a playout runs for 3000 plies or as many as the game says") {
  const auto found = sampled(Marathon<2900>{}, 30);
  CHECK(std::pair(found.line[0], found.chance) == std::pair(2, 1.0F));
  CHECK(sampled(Marathon<4000>{}, 30).chance == 0.5F);
  CHECK(sampled(LongerMarathon{}, 30).chance == 1);
}

TEST_CASE("a game's own playouts find a win that blind ones are too few for") {
  int blind = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CHECK(sampled(GuidedMatches{{102}}, 20, seed).line[0] == 2);
    blind += sampled(Matches{102}, 20, seed).line[0] == 2 ? 1 : 0;
  }
  CHECK(blind < 15);
}

TEST_CASE("in Hex the later use of moves wins against as many playouts without it") {
  int wins = 0;
  for (int game = 0; game < 10; ++game) {
    const Seat learner = game % 2 == 0 ? Seat::first : Seat::second;
    ForgetfulHex board;
    while (!board.outcome().over()) {
      const auto found =
          board.turn() == learner ? sampled<Hex<7>>(board, 150, game) : sampled(board, 150, game);
      board.play(found.line[0]);
    }
    wins += board.outcome().won_by(learner) ? 1 : 0;
  }
  CHECK(wins >= 9);
}
