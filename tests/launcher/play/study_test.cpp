// Reviewing a game and practising its mistakes. Chopsticks is solved, so no clock decides.
#include "launcher/play/parlour.hpp"
#include "play/analysis.hpp"
#include "play/drill.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;

namespace {

/// The first player can win at once by LL, and plays RL, which only draws.
const profiles::SavedGame thrown_away{.game = "chopsticks", .start = "4,3/1,0", .moves = {"RL"}};

struct Study : Parlour {
  using Parlour::Parlour;

  /// Null if it is refused.
  std::unique_ptr<Analysis> open(const profiles::SavedGame& game) {
    std::unique_ptr<Analysis> analysis;
    Analysis::open(room(), desk, game, [&](Analysis::Opened opened) {
      if (opened) analysis = std::move(*opened);
    });
    return analysis;
  }

  std::unique_ptr<Drill> drill(std::uint64_t last = 0) {
    std::unique_ptr<Drill> found;
    Drill::next(room(), desk, last, [&](std::unique_ptr<Drill> next) { found = std::move(next); });
    return found;
  }

  Desk desk{room()};
};

std::unique_ptr<Analysis> reviewed(Study& parlour, const profiles::SavedGame& game) {
  auto analysis = parlour.open(game);
  analysis->start();
  parlour.post.deliver_all();
  return analysis;
}

profiles::PracticePosition missed_win(const std::string& start) {
  return {.game = "chopsticks", .start = start, .better_move = "RL", .played_move = "bump"};
}

}  // namespace

TEST_CASE("a review finds the missed win and goes to it and keeps it for practice") {
  Study parlour("chopsticks");
  const auto analysis = reviewed(parlour, thrown_away);
  CHECK_FALSE(analysis->running());
  CHECK(analysis->judged() == 2);
  CHECK(analysis->mistakes() == std::vector<std::size_t>{0});
  CHECK(analysis->match().played() == 0);
  CHECK(analysis->better_move() == "LL");
  REQUIRE(parlour.profile->practice().size() == 1);
  CHECK(parlour.profile->practice()[0].played_move == "RL");

  CHECK_FALSE(analysis->go_to_mistake(Direction::forward));
  analysis->go_to(99);
  CHECK(analysis->match().played() == 1);
  CHECK(analysis->better_move().empty());
  CHECK(analysis->go_to_mistake(Direction::back));
  CHECK(analysis->match().played() == 0);
}

TEST_CASE("the mistakes of others are not kept for practice") {
  Study parlour("chopsticks");
  profiles::SavedGame theirs = thrown_away;
  if (GENERATE(true, false)) {
    theirs.seat = Seat::second;
  } else {
    theirs.origin = profiles::Origin::imported;
  }
  CHECK(reviewed(parlour, theirs)->mistakes().size() == 1);
  CHECK(parlour.profile->practice().empty());
}

TEST_CASE("a stopped review goes on and stays where it was steered") {
  Study parlour("chopsticks");
  const auto analysis = parlour.open(thrown_away);
  analysis->start();
  analysis->stop();
  parlour.post.deliver_all();
  CHECK(analysis->judged() == 0);
  analysis->go_to(1);
  analysis->start();
  parlour.post.deliver_all();
  CHECK(analysis->judged() == 2);
  CHECK(analysis->match().played() == 1);
}

TEST_CASE("a position that is a list of moves is reviewed as those moves") {
  Study parlour("connect4");
  const auto analysis = parlour.open({.game = "connect4", .start = "4453"});
  CHECK(analysis->moves() == words("4 4 5 3"));
  analysis->go_to(3);
  const profiles::SavedGame trial = analysis->trial().trial.value();
  CHECK(trial.moves == words("4 4 5"));
  CHECK(trial.seat == Seat::second);
  CHECK_FALSE(parlour.open({.game = "connect4", .moves = {"9"}}));
}

TEST_CASE("a drill refuses the old mistake and counts the better move") {
  Study parlour("chopsticks");
  parlour.profile->add_practice(missed_win("0,4/1,0"));
  const auto drill = parlour.drill();
  drill->answer("LL");
  CHECK(only<Refused>(drill->take_news()).size() == 1);
  drill->answer("bump");
  CHECK_FALSE(only<Judged>(drill->take_news()).at(0).right);
  CHECK(drill->phase() == Drill::Phase::asking);

  const bool peeked = GENERATE(false, true);
  if (peeked) drill->reveal();
  drill->answer("rl");
  CHECK(drill->phase() == Drill::Phase::solved);
  CHECK(parlour.profile->practice()[0].solved == !peeked);
}

TEST_CASE("a drill accepts another move that is as good") {
  Study parlour("chopsticks");
  parlour.profile->add_practice(missed_win("4,4/1,0"));
  const auto drill = parlour.drill();
  drill->answer("LL");
  CHECK(drill->phase() == Drill::Phase::checking);
  parlour.post.deliver_all();
  CHECK(only<Judged>(drill->take_news()).at(0).right);
}

TEST_CASE("drills go newest first and round and pass over what cannot be played") {
  Study parlour("chopsticks");
  CHECK(parlour.drill() == nullptr);
  parlour.profile->add_practice(missed_win("0,4/1,0"));
  parlour.profile->add_practice(missed_win("4,4/1,0"));
  parlour.profile->add_practice(missed_win("no position"));
  parlour.profile->add_practice({.game = "go"});
  std::vector<std::string> starts;
  for (std::uint64_t last = 0; starts.size() < 3;) {
    const auto drill = parlour.drill(last);
    starts.push_back(drill->puzzle().start);
    last = drill->puzzle().id;
  }
  CHECK(starts == std::vector<std::string>{"4,4/1,0", "0,4/1,0", "4,4/1,0"});
}
