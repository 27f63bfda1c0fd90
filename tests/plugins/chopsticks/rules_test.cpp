// The rules and the notation of Chopsticks.
#include "chopsticks/info.hpp"
#include "positions.hpp"
#include "support/catch.hpp"

using namespace chopsticks;
using namespace chopsticks::testing;

namespace {

std::string legal(const Game& game) {
  std::vector<std::string> names;
  for (const Move& move : game.moves()) names.push_back(game.name(move));
  return parlor::join(names);
}

std::string played(const Game& game, std::string_view moves) {
  return parlor::replay(game, moves)->position();
}

}  // namespace

TEST_CASE("perft equals the independently computed counts") {
  int depth = 0;
  for (const std::uint64_t count : {4, 16, 64, 240, 824, 2696, 8280, 25624, 80048, 251264}) {
    CHECK(parlor::perft(Game{}, ++depth) == count);
  }
}

TEST_CASE("a tap adds fingers and five is out") {
  CHECK(played(at("1,2/1,1"), "RL") == "3,1/1,2 second");
  CHECK(played(at("1,2/1,3"), "rr") == "1,0/1,2 second");
}

TEST_CASE("past five a hand rolls over unless the rule is cutoff") {
  CHECK(played(at("4,1/3,1"), "LL") == "2,1/4,1 second");
  CHECK(played(at("4,1/3,1", {{"overflow", "cutoff"}}), "LL") == "0,1/4,1 second");
}

TEST_CASE("a bump needs a dead hand and an even count") {
  CHECK(played(at("0,2/1,1"), "bump") == "1,1/1,1 second");
  CHECK(played(at("4,0/1,1"), "BUMP") == "1,1/2,2 second");
  CHECK(legal(at("0,3/0,1")) == "RR");
  CHECK(legal(at("1,3/0,1")) == "LR RR");
}

TEST_CASE("any split is legal but a swap or one of more than four") {
  const parlor::Options any{{"splits", "any"}};
  CHECK(legal(at("1,3/0,1", any)) == "LR RR split04 split22 split40");
  CHECK(legal(at("2,4/0,1", any)) == "LR RR split33");
  CHECK(legal(at("0,1/0,1", any)) == "RR");
  CHECK(played(at("0,4/1,1", any), "bump") == "1,1/2,2 second");
}

TEST_CASE("the player with two dead hands loses") {
  const Game game = *parlor::replay(at("2,1/3,0 second"), "LL");
  CHECK(game.outcome().won_by(Seat::second));
  CHECK(game.evaluate() == -100);
  CHECK(at("2,4/3,0").evaluate() == 3);
}

TEST_CASE("an illegal move is refused with its reason") {
  const auto refused_for = [](const Game& game, const char* move, const char* reason) {
    return game.read(move).reason().find(reason) != std::string::npos;
  };
  CHECK(refused_for(at("0,1/1,1"), "LL", "Your left hand is out"));
  CHECK(refused_for(at("1,1/1,0"), "LR", "Their right hand is out"));
  CHECK(refused_for(at("2,2/1,1"), "bump", "one of your hands is out"));
  CHECK(refused_for(at("0,3/1,1"), "bump", "two or four"));
  CHECK(refused_for(at("2,2/1,1"), "split13", "bump, but not split"));
  CHECK(refused_for(at("1,1/1,1"), "LX", "\"LX\" is not a move"));
  const Game any = at("2,3/1,1", {{"splits", "any"}});
  CHECK(refused_for(any, "split32", "swap"));
  CHECK(refused_for(any, "split05", "four fingers at most"));
  CHECK(refused_for(any, "split11", "total of 5"));
}

TEST_CASE("a position is read in any case and spacing and a bad one is refused") {
  CHECK(at(" 1, 2 / 3,4  SECOND").position() == "1,2/3,4 second");
  CHECK(at("1,2/3,4 second").hands(Seat::second) == Hands{1, 2});
  for (const char* text :
       {"", "1,2", "1,5/1,1", "0,0/0,0", "1,1/1,1 third", "-1,1/1,1", "11,1/1,1"}) {
    CHECK_FALSE(Game::parse(text, {}));
  }
}

TEST_CASE("every position and move survives being written and read") {
  for (const Game& game : every_position({.splits = Splits::any})) {
    REQUIRE(at(game.position()).key() == game.key());
    for (const Move& move : game.moves()) REQUIRE(*game.read(game.name(move)) == move);
  }
  CHECK(at("1,1/1,1").key() != at("1,1/1,1 second").key());
}

TEST_CASE("prizes go to the winner by the hands that were lost") {
  using Ids = std::vector<std::string>;
  const std::vector whole{at("2,1/3,0")};
  const std::vector revived{at("0,2/1,1"), at("2,1/3,0")};
  CHECK(prizes_for(at("0,0/2,1 second"), Seat::first, whole) == Ids{"untouched"});
  CHECK(prizes_for(at("0,0/2,1 second"), Seat::first, revived).empty());
  CHECK(prizes_for(at("0,0/2,0 second"), Seat::first, whole) == Ids{"single-handed"});
  CHECK(prizes_for(at("0,0/2,1 second"), Seat::second, whole).empty());
}
