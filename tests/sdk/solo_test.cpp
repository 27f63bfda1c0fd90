// Hints for games for one.
#include "sdk/test_games.hpp"
#include "support/catch.hpp"

using namespace parlor;

namespace {

/// Reach the goal from 1 by doubling or adding three, without passing it.
struct Climb {
  using Move = char;
  static constexpr bool one_player = true;
  int goal = 0;
  int at = 1;

  static Seat turn() { return Seat::first; }
  static std::array<Move, 2> moves() { return {'*', '+'}; }
  void play(Move move) { at = move == '*' ? 2 * at : at + 3; }
  Outcome outcome() const {
    if (at < goal) return {};
    return at == goal ? Outcome::solved("the goal") : Outcome::stuck("too far");
  }
  static std::string name(Move move) { return {move}; }
};

struct MeritedClimb : Climb {
  int final_merit() const { return -std::abs(at - goal); }
};

/// Take the sure points, or a die's.
struct Offer {
  using Move = int;
  static constexpr bool one_player = true;
  static constexpr Move dare = -1;
  int sure = 0;
  int points = 0;

  static Seat turn() { return Seat::first; }
  bool roll_due() const { return points == dare; }
  std::vector<Move> moves() const {
    return roll_due() ? std::vector{1, 2, 3, 4, 5, 6} : std::vector{sure, dare};
  }
  void play(Move move) { points = move; }
  Outcome outcome() const { return points > 0 ? Outcome::solved("taken") : Outcome{}; }
  int final_merit() const { return points; }
  static std::string name(Move move) { return std::to_string(move); }
};

/// The fewest moves from 1 to each number, or more than any that is possible.
int fewest_moves(int goal) {
  constexpr int never = 1000;
  if (goal <= 1) return goal == 1 ? 0 : never;
  return std::min(
      never, 1 + std::min(fewest_moves(goal - 3), goal % 2 == 0 ? fewest_moves(goal / 2) : never));
}

template <class G>
G at_end_of(G game, const std::vector<typename G::Move>& line) {
  for (const auto& move : line) game.play(move);
  return game;
}

}  // namespace

TEST_CASE("a small puzzle is solved in the fewest moves or proven to have no solution") {
  for (int goal = 2; goal <= 40; ++goal) {
    const Climb game{goal};
    const auto found = Opponent<Climb>().think(game, {.request = {.purpose = Purpose::solve}});
    CAPTURE(goal);
    CHECK(found.proof == (goal % 3 == 0 ? Proof::loss : Proof::win));
    if (found.proof != Proof::win) continue;
    CHECK(at_end_of(game, found.line).at == goal);
    CHECK(found.distance == fewest_moves(goal));
  }
}

TEST_CASE("without a solution the hint leads to the end with the most merit") {
  const MeritedClimb game{{30}};
  const auto found = Opponent<MeritedClimb>().think(game, {.request = {.purpose = Purpose::solve}});
  CHECK(found.proof == Proof::loss);
  CHECK(at_end_of(game, found.line).at == 31);
}

TEST_CASE("hints keep to one solution whatever their seeds") {
  Opponent<Climb> opponent;
  Climb game{1001};
  const auto hint = [&](std::uint64_t seed) {
    const SearchRequest request{
        .purpose = Purpose::analyse, .seed = seed, .movetime = std::chrono::minutes(1)};
    return opponent.think(game, {.request = request}).line;
  };
  const std::vector<char> solution = hint(0);
  for (std::size_t ply = 0; ply < solution.size(); ++ply) {
    REQUIRE(hint(ply + 1).front() == solution[ply]);
    game.play(solution[ply]);
  }
  CHECK(game.at == 1001);
}

TEST_CASE("a game for one with a die goes for the most merit on average") {
  const auto choice = [](int sure) {
    return Opponent<Offer>().think({sure}, {.request = {.level = "expert"}}).line[0];
  };
  CHECK(choice(2) == Offer::dare);
  CHECK(choice(5) == 5);
}

TEST_CASE("a solution is not kept for another puzzle with the same keys") {
  struct KeyedClimb : Climb {
    std::uint64_t key() const { return at; }
  };
  Opponent<KeyedClimb> opponent;
  const SearchRequest request{.purpose = Purpose::analyse, .movetime = std::chrono::minutes(1)};
  for (const int goal : {22, 35}) {
    const KeyedClimb game{{goal}};
    CHECK(at_end_of(game, opponent.think(game, {.request = request}).line).at == goal);
  }
}
