// Whole sittings, from opening a game to its result in the profile.
#include "play/session.hpp"

#include "launcher/play/seated.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;
using profiles::FirstMove;

namespace {

const Launch for_two{.game = "connect4", .mode = Mode::two_players};

Launch against(const std::string& level, FirstMove first = FirstMove::me) {
  return {.game = "connect4", .mode = Mode::computer, .level = level, .first = first, .seed = 7};
}

}  // namespace

TEST_CASE("nothing is loaded or saved before the first update") {
  Parlour parlour("connect4");
  Session session(parlour.room(), for_two);
  CHECK(session.sitting() == nullptr);
  CHECK_FALSE(parlour.profile->choices("connect4"));
  session.update(Motion::at_rest);
  const auto news = session.take_news();
  REQUIRE(news.size() == 2);
  CHECK(std::holds_alternative<Loaded>(news[0]));
  CHECK(std::holds_alternative<SetOut>(news[1]));
  CHECK(parlour.profile->choices("connect4"));
}

TEST_CASE("a game for two is counted once with its prize however often it is finished") {
  Parlour parlour("connect4");
  Seated table(parlour, for_two);
  table.play("1 2 1 2 1 2");
  CHECK(table.session.under_way());
  CHECK(game_to_resume(*parlour.profile, "connect4"));
  table.play("1");
  table.session.undo();
  table.play("1");
  CHECK_FALSE(table.session.under_way());
  CHECK_FALSE(game_to_resume(*parlour.profile, "connect4"));
  CHECK(parlour.profile->history().size() == 1);
  CHECK(parlour.profile->record("connect4").two_players == profiles::Score{.wins = 1});
  CHECK(std::ranges::count(parlour.profile->prizes(), "connect4/quick-four",
                           &profiles::PrizeStanding::id) == 1);
}

TEST_CASE("a sitting goes on after a restart with what was undone") {
  Parlour parlour("connect4");
  {
    Seated table(parlour, for_two);
    table.play("4 3 5");
    table.session.undo();
  }
  parlour.log_in_again();
  Seated table(parlour, {"connect4"});
  CHECK(table.moves() == Moves{"4", "3"});
  table.sitting().redo();
  CHECK(table.moves() == Moves{"4", "3", "5"});
  table.sitting().redo();
  CHECK(table.remarks() == std::vector{Remark::nothing_to_redo});
}

TEST_CASE("a refused move is news and costs no turn") {
  Parlour parlour("connect4");
  Seated table(parlour, for_two);
  table.play("1 1 1 1 1 1 1");
  CHECK(only<Refused>(table.session.take_news()).size() == 1);
  CHECK(table.session.saved().moves.size() == 6);
}

TEST_CASE("the computer's move waits until the last one has been shown") {
  Parlour parlour("connect4");
  Seated table(parlour, against("easy"));
  table.sitting().act(Seat::first, match::Move{"4"});
  table.session.update(Motion::moving);
  parlour.post.deliver_all();
  table.session.update(Motion::moving);
  CHECK(table.moves().size() == 1);
  table.session.update(Motion::at_rest);
  CHECK(table.moves().size() == 2);
}

TEST_CASE("a paused computer does not move and later thinks again") {
  Parlour parlour("connect4");
  Seated table(parlour, against("easy"));
  table.sitting().act(Seat::first, match::Move{"4"});
  table.session.update(Motion::at_rest);
  table.sitting().rest();
  parlour.post.deliver_all();
  CHECK_FALSE(table.sitting().referee().answer());
  table.settle();
  CHECK(table.moves().size() == 2);
}

TEST_CASE("a loss is rated and credited to the lowest level that moved") {
  Parlour parlour("connect4");
  Seated table(parlour, against("beginner", FirstMove::computer));
  table.choose([](auto& choices) { choices.level = "medium"; });
  table.play("1");
  table.choose([](auto& choices) { choices.level = "hard"; });
  while (!table.match().over()) table.play(table.match().status().legal.front());
  const profiles::GameRecord& record = parlour.profile->record("connect4");
  CHECK(record.against("medium") == profiles::Score{.losses = 1});
  CHECK(record.levels.size() == 1);
  CHECK(record.rating_history.size() == 1);
}

TEST_CASE("a hint finds the win and makes the game unrated") {
  Parlour parlour("connect4");
  Launch launch = against("easy");
  launch.position = "121212";
  Seated table(parlour, launch);
  table.sitting().hint();
  table.settle();
  const auto hints = only<Hinted>(table.session.take_news());
  REQUIRE(hints.size() == 1);
  CHECK(hints[0].ply.move == "1");
  CHECK(hints[0].proof == Proof::win);
  table.play("1");
  CHECK(table.sitting().hinted().empty());
  CHECK(parlour.profile->record("connect4").computer.wins == 1);
  CHECK(parlour.profile->record("connect4").rating_history.empty());
}

TEST_CASE("a resignation is a loss that outlasts undo and a restart") {
  Parlour parlour("connect4");
  {
    Seated table(parlour, against("easy"));
    table.play(GENERATE("", "4"));
    table.sitting().act(Seat::first, match::Resign{});
    CHECK(only<Ended>(table.session.take_news()).size() == 1);
    table.session.undo();
  }
  parlour.log_in_again();
  CHECK(parlour.profile->record("connect4").computer == profiles::Score{.losses = 1});
  CHECK(Seated(parlour, {"connect4"}).match().ending() == match::Ending::resigned_by(Seat::first));
}

TEST_CASE("each mode keeps its own game") {
  Parlour parlour("connect4");
  Seated table(parlour, for_two);
  table.play("1 7");
  table.choose([](auto& choices) {
    choices.mode = Mode::computer;
    choices.first = FirstMove::me;
  });
  CHECK(table.moves().empty());
  table.choose([](auto& choices) { choices.mode = Mode::two_players; });
  CHECK(table.moves() == Moves{"1", "7"});
}

TEST_CASE("an option applies at once only while no move would be lost") {
  Parlour parlour("chopsticks");
  Seated table(parlour, {.game = "chopsticks", .mode = Mode::two_players});
  table.choose([](auto& choices) { choices.options["overflow"] = "cutoff"; });
  CHECK(table.match().line().options.at("overflow") == "cutoff");
  table.play("LL");
  table.choose([](auto& choices) { choices.options["overflow"] = "rollover"; });
  CHECK(table.remarks() == std::vector{Remark::applies_from_next_game});
  CHECK(table.match().line().options.at("overflow") == "cutoff");
  table.session.start();
  CHECK(table.match().line().options.at("overflow") == "rollover");
}

TEST_CASE("taking turns to begin changes seats with each game and one seed repeats them all") {
  const auto three_games = [] {
    Parlour parlour("connect4");
    Seated table(parlour, against("beginner", FirstMove::alternate));
    std::vector<Moves> games;
    for (int game = 0; game < 3; ++game) {
      const Seat seat = table.session.saved().seat;
      table.play("1 1");
      games.push_back(table.moves());
      table.session.start();
      table.settle();
      CHECK(table.session.saved().seat == other(seat));
    }
    return games;
  };
  CHECK(three_games() == three_games());
}

TEST_CASE("a position that the game refuses leaves the game under way alone") {
  Parlour parlour("connect4");
  Seated table(parlour, for_two);
  table.play("4");
  table.session.start({"1111111"});
  CHECK(only<NotStarted>(table.session.take_news()).size() == 1);
  CHECK(table.moves() == Moves{"4"});
}

TEST_CASE("a pass is remembered until a person has moved") {
  Parlour parlour("othello");
  Seated table(parlour, {.game = "othello", .mode = Mode::two_players});
  table.play(before_blacks_pass);
  CHECK(table.sitting().recent_pass() == 8);
  table.play("e3");
  CHECK_FALSE(table.sitting().recent_pass());
}

TEST_CASE("a trial game saves and counts nothing") {
  Parlour parlour("connect4");
  const profiles::SavedGame trial{
      .game = "connect4", .mode = Mode::computer, .moves = words("1 2 1 2 1 2")};
  Seated table(parlour, {.game = "connect4", .trial = trial});
  table.choose([](auto& choices) { choices.level = "easy"; });
  table.play("1");
  table.session.reload();
  CHECK(table.match().verdict() == Verdict::first);
  CHECK(parlour.profile->history().size() == 0);
  CHECK_FALSE(parlour.profile->saved_game("connect4", Mode::computer));
  CHECK_FALSE(parlour.profile->choices("connect4"));
}

TEST_CASE("a save that does not replay is kept as it is") {
  Parlour parlour("connect4");
  const auto [saved, kind] = GENERATE(
      std::pair{profiles::SavedGame{.game = "connect4", .moves = {"9"}}, Trouble::Kind::stale},
      std::pair{profiles::SavedGame{.game = "connect4", .rules_version = 99, .moves = {"4"}},
                Trouble::Kind::other_rules});
  parlour.profile->save(saved);
  Seated table(parlour, for_two);
  REQUIRE(table.session.trouble() != nullptr);
  CHECK(table.session.trouble()->kind == kind);
  CHECK(table.session.under_way());
  CHECK(parlour.profile->saved_game("connect4", Mode::two_players)->moves == saved.moves);
}

TEST_CASE("after a failure undo goes on from the move before") {
  Parlour parlour("connect4");
  Seated table(parlour, for_two);
  table.play("4 5");
  table.session.fail("it crashed");
  table.settle();
  REQUIRE(table.session.trouble() != nullptr);
  CHECK(table.session.trouble()->cause == "it crashed");
  table.session.undo();
  CHECK(table.moves() == Moves{"4"});
}

TEST_CASE("a replaced file is reloaded and a removed one plays on") {
  Parlour parlour("connect4");
  parlour.install("pile", rogue_bytes("pile never nothing 0"));
  Seated table(parlour, {.game = "pile", .mode = Mode::two_players, .position = "9 first"});
  table.play("2");
  parlour.install("pile", rogue_bytes("pile never nothing 1") + '\0');
  table.settle();
  CHECK(table.remarks() == std::vector{Remark::reloaded});
  CHECK(table.moves() == Moves{"2"});

  parlour.uninstall("pile");
  table.play("3 1");
  CHECK(table.remarks() == std::vector{Remark::file_gone});
  CHECK(table.match().status().position == "3 second");
}

TEST_CASE("a game that is not installed is trouble and not a crash") {
  Parlour parlour("connect4");
  Seated table(parlour, {"go"});
  REQUIRE(table.session.trouble() != nullptr);
  CHECK(table.session.trouble()->kind == Trouble::Kind::unavailable);
}
