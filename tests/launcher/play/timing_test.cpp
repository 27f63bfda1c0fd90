// Timed games, on a clock that the test moves.
#include "launcher/play/seated.hpp"
#include "play/replay.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;
using namespace std::chrono_literals;
using Left = match::GameClock::BySeat;

namespace {

struct Timed : Seated {
  explicit Timed(Parlour& at, Mode mode = Mode::two_players)
      : Seated(at, {.game = "connect4",
                    .mode = mode,
                    .level = "master",
                    .first = profiles::FirstMove::me,
                    .clocks = TimeControls{{{60s, 2s}, {30s, 0s}}}}) {}

  /// With a frame each second, as in the window.
  void pass(std::chrono::seconds time) {
    for (; time > 0s; --time) {
      parlour.now.awake += 1s;
      session.update(Motion::at_rest);
    }
  }

  Left left() { return sitting().timing()->clock().left(); }
};

}  // namespace

TEST_CASE("a clock is written as minutes and seconds") {
  CHECK(*read_time_control("5+3") == profiles::ClockSetting{5min, 3s});
  CHECK(*read_time_control("0.5+0") == profiles::ClockSetting{30s, 0s});
  CHECK(time_control_text(*read_time_control("0.25+1.5")) == "0.25+1.5");
  for (const char* bad : {"", "+3", "5+", "0+3", "-1+0", "5+3+1", "nan+0", "1e9+0", "five"}) {
    CHECK_FALSE(read_time_control(bad));
  }
}

TEST_CASE("clocks start with the first move and a fallen flag loses") {
  Parlour parlour("connect4");
  Timed table(parlour);
  table.pass(5s);
  table.play("4");
  table.pass(7s);
  table.play("4");
  table.pass(3s);
  CHECK(table.left() == Left{59s, 23s});
  table.play("3");
  table.pass(22s);
  CHECK_FALSE(table.match().over());
  // A move that comes too late is not played.
  parlour.now.awake += 1s;
  table.play("3");
  CHECK(table.match().ending() == match::Ending::out_of_time(Seat::second));
  CHECK(table.moves().size() == 3);
  CHECK(parlour.profile->record("connect4").two_players.wins == 1);
}

TEST_CASE("a fallen flag is a draw against a side that could never win") {
  Parlour parlour("chess");
  // White has a pawn, and Black a bare king.
  using Case = std::pair<std::string, match::Ending>;
  const auto [moves, ending] = GENERATE(Case{"a2a3", match::Ending::out_of_time(Seat::second)},
                                        Case{"a2a3 h8g8", match::Ending::drawn_on_time()});
  Seated table(parlour, {.game = "chess",
                         .mode = Mode::two_players,
                         .position = "7k/8/8/8/8/8/P7/K7 w - - 0 1",
                         .clocks = TimeControls{{{60s, 0s}, {60s, 0s}}}});
  table.play(moves);
  table.sitting().elapse(60s);
  table.settle();
  CHECK(table.match().ending() == ending);
  WatchedGame chess("chess");
  CHECK(open_match(chess, *parlour.profile->history().game(0))->ending() == ending);
}

TEST_CASE("clocks stop on pause and exit and come back as they were") {
  Parlour parlour("connect4");
  {
    Timed table(parlour);
    table.play("4");
    table.pass(2s);
    table.sitting().set_paused(true);
    table.pass(9s);
    table.sitting().set_paused(false);
    table.settle();
    table.pass(1s);
    table.sitting().rest();
  }
  parlour.now.awake += 2s;
  parlour.log_in_again();
  Timed again(parlour);
  CHECK(again.moves() == Moves{"4"});
  CHECK(again.left() == Left{62s, 27s});
}

TEST_CASE("undo and redo bring back the time of that position") {
  Parlour parlour("connect4");
  Timed table(parlour);
  table.play("4");
  table.pass(10s);
  table.play("4");
  table.pass(10s);
  table.session.undo();
  CHECK(table.left() == Left{62s, 30s});
  table.sitting().redo();
  CHECK(table.left() == Left{62s, 20s});
}

TEST_CASE("the computer never loses on time") {
  Parlour parlour("connect4");
  Timed table(parlour, Mode::computer);
  table.sitting().act(Seat::first, match::Move{"4"});
  table.sitting().elapse(1h);
  table.settle();
  CHECK(table.moves().size() == 2);
  CHECK_FALSE(table.match().over());
  CHECK(table.left()[1] < 1s);
}
