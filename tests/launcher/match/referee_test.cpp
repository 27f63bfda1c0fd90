// The game loop, with players that answer at once, later, or never.
#include "match/referee.hpp"

#include "launcher/match/watched_game.hpp"
#include "match/players/computer.hpp"
#include "match/players/person.hpp"
#include "match/players/random_player.hpp"
#include "support/post_room.hpp"

using namespace parlor;
using namespace parlor::match;
using namespace parlor::test;

namespace {

/// Answers when the test says so.
struct Puppet final : Player {
  void ask(const Match& /*match*/, Respond given) override {
    ++questions;
    respond = std::move(given);
  }
  void cancel() override { respond = nullptr; }

  int questions = 0;
  Respond respond;
};

}  // namespace

TEST_CASE("a player is asked once and the answer waits for the ruling") {
  WatchedGame connect4("connect4");
  Puppet first;
  Puppet second;
  Referee referee(opened(connect4, ""), {&first, &second});
  referee.ask();
  referee.ask();
  CHECK(first.questions == 1);
  first.respond(Move{"4"});
  CHECK(referee.match().played() == 0);
  REQUIRE_FALSE(referee.rule());
  CHECK(referee.match().line().moves == Moves{"4"});

  referee.ask();
  second.respond(Move{"9"});
  CHECK(referee.rule());
  referee.ask();
  CHECK(second.questions == 2);
}

TEST_CASE("a seat may resign out of turn but not move") {
  WatchedGame connect4("connect4");
  Puppet thinking;
  Person person;
  Referee referee(opened(connect4, ""), {&thinking, &person});
  referee.ask();
  CHECK_FALSE(referee.hear(Seat::second, Move{"4"}));
  CHECK(thinking.respond);
  referee.adopt(*(*referee.hear(Seat::second, Resign{}))->put_to(connect4));
  CHECK(referee.match().verdict() == Verdict::first);
  CHECK_FALSE(thinking.respond);
  referee.ask();
  CHECK(thinking.questions == 1);
}

TEST_CASE("undo and redo go from one move of a person to the next") {
  WatchedGame connect4("connect4");
  Puppet computer;
  Person person;
  Referee referee(opened(connect4, "4 1 4 2"), {&computer, &person});
  referee.ask();
  computer.respond(Move{"4"});
  referee.adopt(*referee.undoing().put_to(connect4));
  CHECK_FALSE(referee.answer());
  CHECK(referee.match().played() == 3);
  referee.adopt(*referee.undoing().put_to(connect4));
  CHECK(referee.match().played() == 1);
  CHECK_FALSE(referee.can_undo());
  CHECK(referee.begun());
  referee.adopt(*referee.redoing().put_to(connect4));
  CHECK(referee.match().played() == 3);
  referee.adopt(*referee.redoing().put_to(connect4));
  CHECK(referee.match().played() == 4);
  CHECK_FALSE(referee.can_redo());
}

TEST_CASE("undo passes over a pass") {
  WatchedGame othello("othello");
  Person both;
  Referee referee(opened(othello, before_blacks_pass), {&both, &both});
  referee.adopt(*referee.undoing().put_to(othello));
  CHECK(referee.match().ahead() == Moves{"c1", "pass"});
  referee.adopt(*referee.redoing().put_to(othello));
  CHECK(referee.match().played() == 9);
}

TEST_CASE("the computer plays the same game in the background as on the caller's thread") {
  WatchedGame rules("connect4");
  PostRoom post;
  const auto play_against_random = [&](Thinker& thinker) {
    Computer computer(thinker, {.level = "hard"});
    RandomPlayer random(rules);
    computer.begin(5);
    random.begin(6);
    Referee referee(opened(rules, ""), {&random, &computer});
    while (!referee.match().over()) {
      referee.ask();
      post.deliver_all();
      REQUIRE_FALSE(referee.rule());
    }
    CHECK(referee.match().verdict() == Verdict::second);
    return referee.match().line().moves;
  };
  Thinker at_once(std::make_shared<WatchedGame>("connect4"));
  Thinker in_background(std::make_shared<WatchedGame>("connect4"), post.mailbox);
  CHECK(play_against_random(at_once) == play_against_random(in_background));
}

TEST_CASE("an answer to a question that was withdrawn never arrives") {
  WatchedGame rules("connect4");
  PostRoom post;
  Thinker thinker(std::make_shared<WatchedGame>("connect4"), post.mailbox);
  Computer computer(thinker, {.level = "easy"});
  Referee referee(opened(rules, ""), {&computer, &computer});
  referee.ask();
  referee.withdraw();
  post.deliver_all();
  CHECK_FALSE(referee.answer());
}

TEST_CASE("a game's engine is told both clocks, and only in a timed game") {
  using namespace std::chrono_literals;
  const auto game = std::make_shared<WatchedGame>("connect4");
  Thinker thinker(game);
  Computer computer(thinker, {.level = "beginner"});
  const Match match = opened(*game, "");
  computer.ask(match, [](const Act& /*act*/) {});
  CHECK_FALSE(game->searches.back().clocks);
  computer.mind_clocks(GameClock({6s, 60s}, {0s, 2s}), Seat::first);
  computer.ask(match, [](const Act& /*act*/) {});
  CHECK(game->searches.back().clocks.value()[0].left == 6s);
  CHECK(game->searches.back().clocks.value()[1].increment == 2s);
  CHECK(game->searches.back().movetime < 1s);
}

TEST_CASE("the random player takes a win in one") {
  WatchedGame connect4("connect4");
  RandomPlayer random(connect4);
  random.begin(GENERATE(1, 2, 3));
  Referee referee(opened(connect4, "7 1 7 1 7 2"), {&random, &random});
  referee.ask();
  CHECK(std::get<Move>(referee.answer().value()).name == "7");
}

TEST_CASE("an offer of a draw stands until the other seat answers or moves") {
  WatchedGame connect4("connect4");
  Person both;
  Referee referee(opened(connect4, "4 4"), {&both, &both});
  const auto act = [&](Seat seat, const Act& what) {
    const auto heard = referee.hear(seat, what);
    if (heard && *heard) referee.adopt(*(*heard)->put_to(connect4));
    return static_cast<bool>(heard);
  };
  CHECK_FALSE(act(Seat::second, DrawAnswer{true}));
  act(Seat::first, OfferDraw{});
  CHECK_FALSE(act(Seat::first, DrawAnswer{true}));
  act(Seat::first, Move{"3"});
  CHECK(referee.offer() == Seat::first);
  act(Seat::second, Move{"3"});
  CHECK_FALSE(referee.offer());

  act(Seat::first, OfferDraw{});
  act(Seat::second, DrawAnswer{false});
  CHECK_FALSE(referee.offer());
  CHECK_FALSE(referee.match().over());

  act(Seat::first, OfferDraw{});
  act(Seat::second, GENERATE(Act(DrawAnswer{true}), Act(OfferDraw{})));
  CHECK(referee.match().ending() == Ending::agreed());
  CHECK_FALSE(act(Seat::first, OfferDraw{}));
}

TEST_CASE("the computer answers an offer by how it stands") {
  // Chopsticks is solved. The person is first, and it is their turn.
  const auto [position, accepts] = GENERATE(table<std::string, bool>({
      {"4,3/1,0", true},   // the person can win at once
      {"1,0/4,4", false},  // whatever they do, they lose
      {"1,1/1,1", true},   // drawn
      {"", false},         // the same, but as the opening of a whole game
  }));
  WatchedGame rules("chopsticks");
  Thinker thinker(std::make_shared<WatchedGame>("chopsticks"));
  Computer computer(thinker, {.level = "beginner"});
  Person person;
  Referee referee(*Match::open(rules, {.position = position}), {&person, &computer});
  REQUIRE(referee.hear(Seat::first, OfferDraw{}));
  referee.ask();
  REQUIRE_FALSE(referee.rule());
  CHECK(referee.match().over() == accepts);
  CHECK_FALSE(referee.offer());
}
