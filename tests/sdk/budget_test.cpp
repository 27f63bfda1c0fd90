// What limits a search: its nodes, its clock, and who serves each level.
#include <thread>

#include "sdk/games/amazons.hpp"
#include "sdk/test_games.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace std::chrono_literals;

namespace {

template <class G>
struct Tallied : G {
  static constexpr int node_budget = 20'000;
  static inline std::uint64_t played = 0;

  void play(typename G::Move move) {
    ++played;
    G::play(move);
  }
};

struct UnjudgedAmazons : Amazons {
  void evaluate() const = delete;
};

struct Boastful : Thicket {
  static int evaluate() { return 1'000'000'000; }
};

/// Its engine answers with the seconds on the first clock, as a depth.
template <bool EveryLevel>
struct Engined : Matches {
  struct Engine {
    static constexpr bool serves_every_level = EveryLevel;

    static Finding<Move> think(const Engined& /*game*/, const Thinking<Move>& thinking) {
      return {.line = {1}, .depth = static_cast<int>(thinking.request.clocks->at(0).left / 1s)};
    }
  };
};

template <class G>
bool engine_serves(const std::string& level) {
  const SearchRequest request{.level = level, .clocks = {{SeatClock{300s}, SeatClock{5s}}}};
  return Opponent<G>().think({}, {.request = request}).depth == 300;
}

}  // namespace

TEST_CASE("in Amazons a star level keeps to its budget and plays its last finished depth") {
  using Counted = Tallied<Amazons>;
  const std::string level = GENERATE("easy", "medium", "hard");
  REQUIRE(Amazons().moves().size() == 2176);
  Counted game;
  Random random(1);
  for (int ply = 0; ply < 48; ++ply) {
    const Thinking<Amazons::Move> thinking{.request = {.level = level, .seed = random.next()}};
    if (ply % 16 == 0) {
      CAPTURE(level, ply);
      Counted::played = 0;
      const auto found = Opponent<Counted>().think(game, thinking);
      CHECK(Counted::played <= 2 * Counted::node_budget + 2 * 2176);
      REQUIRE(found.depth >= 1);
      const int value = minimax(after<Amazons>(game, found.line[0]), game.turn(), 0, 1);
      if (found.depth == 1) CHECK(value == minimax<Amazons>(game, game.turn(), 1, 0));
      CHECK(found.score == AlphaBeta<Amazons>(game, thinking).to_depth(found.depth).score);
    }
    game.play(random.pick(game.moves()));
  }
}

TEST_CASE("without an evaluation every counted level keeps to its budget too") {
  using Counted = Tallied<UnjudgedAmazons>;
  const auto [level, budgets] =
      GENERATE(std::pair{"beginner", 2}, std::pair{"hard", 11}, std::pair{"expert", 42});
  Counted::played = 0;
  Opponent<Counted>().think({}, {.request = {.level = level}});
  CHECK(Counted::played <= std::uint64_t{Counted::node_budget} * budgets);
}

TEST_CASE("a search within its budget is the one without a budget") {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const Thicket game{mix(seed + 1)};
    if (game.outcome().over()) continue;
    const Thinking<int> thinking{.request = {.level = "hard", .seed = seed}};
    const auto free = AlphaBeta(game, thinking).to_depth(6);
    const auto bound = Opponent<Thicket>().think(game, thinking);
    CHECK(std::pair(bound.line, bound.nodes) == std::pair(free.line, free.nodes));
  }
}

TEST_CASE("an evaluation that would pass for a win is refused by name") {
  const Thinking<int> thinking{.request = {.level = "easy"}};
  CHECK_THROWS_WITH(Opponent<Boastful>().think({{mix(1)}}, thinking),
                    "evaluate gave 1000000000, but must stay within a million either way");
}

TEST_CASE("an engine serves the lowest four levels only if it says so and is told the clock") {
  for (const Level& level : usual_levels()) {
    CHECK(engine_serves<Engined<true>>(level.id));
    CHECK(engine_serves<Engined<false>>(level.id) ==
          (level.id == "expert" || level.id == "master"));
  }
}

TEST_CASE("time without a processor is not counted when a search asks for processor time") {
  Thinking<int> thinking{.request = {.purpose = Purpose::analyse, .movetime = 1min}};
  thinking.began -= 2min;
  CHECK(thinking.must_stop());
  thinking.request.processor_time = true;
  CHECK_FALSE(thinking.must_stop());
  thinking.began -= 20min;
  CHECK(thinking.must_stop());
}

TEST_CASE("a search that counts processor time ends once it has had that much") {
  const std::clock_t began = std::clock();
  const Thinking<int> thinking{
      .request = {.purpose = Purpose::analyse, .movetime = 100ms, .processor_time = true}};
  std::this_thread::sleep_for(100ms);
  while (!thinking.must_stop()) continue;
  const bool starved = Thinking<int>::Clock::now() - thinking.began > 1500ms;
  CHECK((starved || std::clock() - began >= CLOCKS_PER_SEC / 11));
}
