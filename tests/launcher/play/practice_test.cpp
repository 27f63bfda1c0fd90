// Practising a profile's mistakes and a game's puzzles. Chopsticks is solved, so no clock decides.
#include "play/practice.hpp"

#include "launcher/play/parlour.hpp"
#include "support/mentions.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;

namespace {

struct Practising : Parlour {
  Practising() : Parlour("chopsticks") {}

  Drill& drill() const { return *practice.drill(); }
  int difficulty() const { return drill().exercise().puzzle.difficulty; }

  void answer(const std::string& move) {
    drill().answer(move);
    post.deliver_all();
  }

  void solve() {
    for (const std::string& move : std::vector(drill().exercise().puzzle.solution)) {
      if (drill().phase() == Drill::Phase::replying) {
        drill().reply();
      } else {
        answer(move);
      }
    }
    REQUIRE(drill().phase() == Drill::Phase::solved);
  }

  std::string wrong_move() const {
    const auto& legal = drill().match().status().legal;
    return legal.front() != drill().exercise().puzzle.solution.front() ? legal.front()
                                                                       : legal.back();
  }

  Desk desk{room()};
  Practice practice{room(), desk, [](Drill& /*drill*/) {}};
};

profiles::PracticePosition missed_tap(const std::string& start) {
  return {.game = "chopsticks", .start = start, .better_move = "RL", .played_move = "bump"};
}

}  // namespace

TEST_CASE("a drill refuses the old mistake and counts the better move") {
  Practising parlour;
  parlour.profile->add_practice(missed_tap("0,4/1,0"));
  parlour.practice.begin();
  Drill& drill = parlour.drill();
  parlour.answer("LL");
  CHECK(only<Refused>(drill.take_news()).size() == 1);
  CHECK_FALSE(drill.missed());
  parlour.answer("bump");
  CHECK_FALSE(only<Judged>(drill.take_news()).at(0).right);
  CHECK(drill.phase() == Drill::Phase::asking);
  CHECK(drill.faulted() == "bump");

  const bool peeked = GENERATE(false, true);
  if (peeked) drill.reveal();
  parlour.answer("rl");
  CHECK(drill.phase() == Drill::Phase::solved);
  CHECK(parlour.profile->practice()[0].solved == !peeked);
}

TEST_CASE("a wrong try and a move that is shown each have their reason") {
  Practising parlour;
  parlour.profile->add_practice(
      {.game = "chopsticks", .start = "1,0/1,3", .better_move = "LL", .played_move = "bump"});
  parlour.practice.begin();
  parlour.answer("LR");
  const Reason against = parlour.drill().reason();
  CHECK_THAT(against.sentence, mentions("out"));
  parlour.drill().reveal();
  parlour.post.deliver_all();
  CHECK(parlour.drill().revealed() == "LL");
  CHECK_FALSE(parlour.drill().reason().sentence.empty());
  CHECK_FALSE(parlour.drill().reason() == against);
}

TEST_CASE("a drill accepts another move that is as good") {
  Practising parlour;
  parlour.profile->add_practice(missed_tap("4,4/1,0"));
  parlour.practice.begin();
  parlour.drill().answer("LL");
  CHECK(parlour.drill().phase() == Drill::Phase::checking);
  parlour.post.deliver_all();
  CHECK(only<Judged>(parlour.drill().take_news()).at(0).right);
}

TEST_CASE("mistakes go newest first and round and pass over what cannot be played") {
  Practising parlour;
  parlour.practice.choose("");
  CHECK(parlour.practice.drill() == nullptr);
  parlour.profile->add_practice(missed_tap("0,4/1,0"));
  parlour.profile->add_practice(missed_tap("4,4/1,0"));
  parlour.profile->add_practice(missed_tap("no position"));
  parlour.profile->add_practice({.game = "go"});
  std::vector<std::string> starts;
  while (starts.size() < 3) {
    parlour.practice.next();
    starts.push_back(parlour.drill().exercise().puzzle.line.position);
  }
  CHECK(starts == std::vector<std::string>{"4,4/1,0", "0,4/1,0", "4,4/1,0"});
}

TEST_CASE("a new profile has puzzles, which rise with success and fall with misses") {
  Practising parlour;
  parlour.practice.begin();
  CHECK(parlour.practice.source() == "chopsticks");
  std::vector<int> met;
  for (const bool solves : {true, true, true, true, false, false}) {
    met.push_back(parlour.difficulty());
    if (!solves) parlour.drill().reveal();
    parlour.solve();
    parlour.practice.next();
  }
  CHECK(met == std::vector{1, 1, 1, 2, 2, 1});
  CHECK(parlour.practice.count().solved == 4);
  CHECK(std::ranges::count(parlour.profile->take_new_prizes(), "practice-1",
                           &profiles::PrizeStanding::id) == 1);
}

TEST_CASE("a longer puzzle plays the reply and asks again") {
  Practising parlour;
  parlour.practice.begin();
  for (int skipped = 0; parlour.drill().length() != 2; ++skipped) {
    REQUIRE(skipped < 500);
    parlour.practice.next();
  }
  Drill& drill = parlour.drill();
  const std::vector<std::string> solution = drill.exercise().puzzle.solution;
  parlour.answer(solution.at(0));
  CHECK(drill.phase() == Drill::Phase::replying);
  drill.reply();
  CHECK(only<Replied>(drill.take_news()).at(0).ply.move == solution.at(1));
  CHECK(drill.phase() == Drill::Phase::asking);
  parlour.answer(solution.at(2));
  CHECK(Outcome{drill.match().verdict()}.won_by(drill.solver()));
  CHECK(parlour.practice.count().solved == 1);
}

TEST_CASE("a slower win neither solves a puzzle nor misses it") {
  Practising parlour;
  parlour.install("connect4", bytes_of(built_game("plugins/connect4")));
  const Exercise exercise{
      "connect4", 1, {2, match::Goal::win, {.position = "351226354553231"}, words("4 2 4")}};
  parlour.desk.load("connect4", [](auto& /*refusal*/) {});
  const auto game = parlour.desk.edition()->open();
  Drill drill(parlour.room(), parlour.desk, exercise, *Drill::set_out(*game, exercise));
  drill.answer("4");
  drill.reply();
  drill.answer("2");
  parlour.post.deliver_all();
  CHECK(only<Judged>(drill.take_news()).at(1).slower);
  CHECK(drill.phase() == Drill::Phase::asking);
  CHECK_FALSE(drill.missed());
}

TEST_CASE("only puzzles that the game still has are counted") {
  Practising parlour;
  parlour.profile->note_attempt("chopsticks", 1, {.difficulty = 1, .solved = true});
  parlour.practice.begin();
  CHECK(parlour.practice.count().solved == 0);
}

TEST_CASE("what was missed comes back after three days, until it is solved") {
  Practising parlour;
  const bool own = GENERATE(false, true);
  if (own) parlour.profile->add_practice(missed_tap("0,4/1,0"));
  parlour.practice.begin();
  const std::uint64_t missed = parlour.drill().exercise().key;
  parlour.answer(own ? "bump" : parlour.wrong_move());
  parlour.solve();

  const auto offered_after = [&](int hours) {
    parlour.now.wall += std::chrono::hours(hours);
    parlour.practice.choose("chopsticks");
    parlour.practice.begin();
    return parlour.drill().exercise().key == missed;
  };
  CHECK_FALSE(offered_after(71));
  CHECK(offered_after(1));
  CHECK(parlour.drill().exercise().is_back);
  parlour.solve();
  CHECK_FALSE(offered_after(100));
}

TEST_CASE("a game without puzzles gets some on request, and the profile keeps them") {
  Practising parlour;
  parlour.install("tic-tac-toe", bytes_of(built_game("tests/template/tic-tac-toe")));
  parlour.practice.choose("tic-tac-toe");
  CHECK(parlour.practice.drill() == nullptr);
  parlour.practice.find();
  CHECK(parlour.practice.finding());
  parlour.post.deliver_all();
  CHECK_FALSE(parlour.practice.finding());
  parlour.solve();

  const std::size_t found = parlour.practice.count().all;
  CHECK(found == 20);
  parlour.practice.choose("tic-tac-toe");
  CHECK(parlour.practice.count().all == found);
  CHECK(parlour.practice.count().solved == 1);
}

TEST_CASE("a game that the guardian has not allowed has no puzzles to try") {
  Practising parlour;
  const auto approval = *parlour.store.guardian().set_pin("2468");
  REQUIRE(parlour.store.guardian().set_limits(parlour.profile->info().id, {.games = {{"othello"}}},
                                              approval));
  parlour.profile->refresh();
  parlour.practice.choose("chopsticks");
  CHECK(parlour.practice.drill() == nullptr);
  CHECK_FALSE(parlour.practice.barred().empty());
  parlour.practice.begin();
  CHECK_FALSE(parlour.practice.barred().empty());
}
