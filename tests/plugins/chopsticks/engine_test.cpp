// The solution of Chopsticks and the levels that play from it.
#include "chopsticks/engine.hpp"

#include <map>
#include <set>

#include <parlor/random.hpp>

#include "chopsticks/solution.hpp"
#include "positions.hpp"
#include "support/catch.hpp"

using namespace chopsticks;
using namespace chopsticks::testing;
using parlor::Proof;

namespace {

/// Searches forwards from a position, as the solution does not.
class Minimax {
 public:
  /// 1 if the mover can force a win within `depth` plies, -1 if the opponent can, and else 0.
  int result(const Game& game, int depth) {
    if (game.outcome().over()) return -1;
    if (depth == 0) return 0;
    if (const auto found = known_.find({game.key(), depth}); found != known_.end()) {
      return found->second;
    }
    int best = -1;
    for (const Move& move : game.moves()) {
      best = std::max(best, -result(parlor::after(game, move), depth - 1));
    }
    return known_[{game.key(), depth}] = best;
  }

 private:
  std::map<std::pair<std::uint64_t, int>, int> known_;
};

parlor::Finding<Move> found_by(const char* level, const Game& game, std::uint64_t seed = 0,
                               std::vector<std::uint64_t> history = {}) {
  return Engine{}.think(game,
                        {.request = {.level = level, .seed = seed}, .history = std::move(history)});
}

}  // namespace

TEST_CASE("the solution of every rule set equals a forward search") {
  constexpr int beyond_any_win = 30;
  for (const RuleSet rules : rule_sets) {
    const Solution solution(rules);
    Minimax minimax;
    for (const Game& game : every_position(rules)) {
      const auto [proof, plies] = solution.value(game);
      INFO(game.position());
      if (proof == Proof::draw) {
        REQUIRE(minimax.result(game, beyond_any_win) == 0);
      } else {
        REQUIRE(minimax.result(game, plies) == (proof == Proof::win ? 1 : -1));
        REQUIRE(minimax.result(game, plies - 1) == 0);
      }
    }
  }
}

TEST_CASE("the usual game is drawn and its longest win takes nine plies") {
  const Solution solution({});
  CHECK(solution.value(Game{}) == Value{Proof::draw, 0});
  int longest = 0;
  for (const Game& game : every_position({})) {
    if (solution.value(game).proof != Proof::win) continue;
    longest = std::max(longest, solution.value(game).plies);
  }
  CHECK(longest == 9);
}

TEST_CASE("expert and master keep a position's value and give the line to the end") {
  parlor::Random random(1);
  for (const RuleSet rules : rule_sets) {
    const Solution solution(rules);
    const std::vector<Game> games = every_position(rules);
    for (int sample = 0; sample < 12; ++sample) {
      Game game = random.pick(games);
      const Value value = solution.value(game);
      const auto finding = found_by(sample % 2 == 0 ? "master" : "expert", game, random.next());
      REQUIRE(Value{finding.proof, finding.score} == value);
      REQUIRE(solution.value(parlor::after(game, finding.line[0])).earlier() == value);
      for (const Move& move : finding.line) game.play(move);
      REQUIRE(game.outcome().over() == (value.proof != Proof::draw));
    }
  }
}

TEST_CASE("master takes a repetition to save a lost game") {
  // The only move lets the two finish off the three.
  const Game game = at("0,3/0,4");
  const std::uint64_t next = parlor::after(game, game.moves()[0]).key();
  CHECK(found_by("master", game, 0, {next}).proof == Proof::loss);
  CHECK(found_by("master", game, 0, {next, next}).proof == Proof::draw);
}

TEST_CASE("master goes round a repetition to keep a win") {
  const Solution solution({});
  int detours = 0;
  for (const Game& game : every_position({})) {
    if (solution.value(game) != Value{Proof::win, 5} || detours == 3) continue;
    const std::uint64_t barred = parlor::after(game, found_by("master", game).line[0]).key();
    const auto finding = found_by("master", game, 0, {barred, barred});
    if (finding.proof != Proof::win) continue;
    ++detours;
    Game later = game;
    for (const Move& move : finding.line) {
      later.play(move);
      REQUIRE(later.key() != barred);
    }
    CHECK(later.outcome().won_by(game.turn()));
  }
  CHECK(detours == 3);
}

TEST_CASE("in drawn positions master leaves more losing replies than expert does") {
  const Solution solution({});
  const auto losing_share = [&](const Game& game) {
    const auto losing = std::ranges::count_if(game.moves(), [&](const Move& reply) {
      return solution.value(parlor::after(game, reply)).proof == Proof::win;
    });
    return static_cast<double>(losing) / static_cast<double>(game.moves().size());
  };
  double by_master = 0;
  double by_expert = 0;
  parlor::Random random(2);
  for (const Game& game : every_position({})) {
    if (solution.value(game).proof != Proof::draw || random.below(5) != 0) continue;
    by_master += losing_share(parlor::after(game, found_by("master", game).line[0]));
    by_expert += losing_share(parlor::after(game, found_by("expert", game, random.next()).line[0]));
  }
  CHECK(by_master > 1.1 * by_expert);
}

TEST_CASE("the seed picks among equal moves and repeats exactly") {
  std::set<std::string> openings;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const auto line = found_by("master", Game{}, seed).line;
    CHECK(line == found_by("master", Game{}, seed).line);
    openings.insert(Game{}.name(line[0]));
  }
  CHECK(openings.size() > 1);
}
