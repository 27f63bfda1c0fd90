// Outside engines at the table.
#include "play/engines.hpp"

#include "launcher/play/seated.hpp"
#include "support/fake_engine.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;
using namespace std::chrono_literals;

namespace {

const std::string fake_level = "uci:Fake 1.0";

Result<std::string> type_command(Parlour& parlour, const std::string& command) {
  EngineChooser chooser(parlour.room());
  std::optional<Result<std::string>> level;
  chooser.try_typed(command, [&](const Result<std::string>& tried) { level = tried; });
  parlour.post.deliver_all();
  return level.value();
}

/// Chess, with an engine that has been chosen on this machine.
struct EngineParlour : Parlour {
  explicit EngineParlour(const std::string& replies)
      : Parlour("chess"), engine(bench(), replies, "Ann's engines/fake one") {
    REQUIRE(*type_command(*this, engine.path()) == fake_level);
  }

  static Launch launch() { return {.game = "chess", .mode = Mode::computer, .level = fake_level}; }

  FakeEngine engine;
};

}  // namespace

TEST_CASE("a game against an engine is unrated and bears its name and resumes against it") {
  EngineParlour parlour("e7e5\nb8c6\ng8f6");
  Seated(parlour, EngineParlour::launch()).play("e2e4");
  parlour.log_in_again();
  Seated table(parlour, {.game = "chess"});
  CHECK(table.session.ledger().unrated() == Unrated::engine);
  table.play("g1f3");
  table.session.undo();
  table.settle();
  table.play("f1c4");
  CHECK(table.moves() == words("e2e4 e7e5 f1c4 g8f6"));
  CHECK_THAT(parlour.engine.heard(), mentions("position startpos moves e2e4 e7e5 f1c4\n"));
  CHECK(table.session.saved().players == std::array<std::string, 2>{"Guest", "Fake 1.0"});
}

TEST_CASE("an engine that breaks down is named and can be tried again or replaced") {
  EngineParlour parlour("crash\ne7e4\ne7e5\nquit");
  Launch launch = EngineParlour::launch();
  launch.clocks = TimeControls{{{60s, 0s}, {6s, 0s}}};
  Seated table(parlour, launch);
  const auto try_again = [&] {
    table.sitting().reseat_computer();
    table.settle();
  };
  table.play("e2e4");
  CHECK(table.sitting().breakdown() == "Fake 1.0 crashed.");
  CHECK_FALSE(table.sitting().timing()->clock().running());
  CHECK(parlour.profile->saved_game("chess", Mode::computer)->moves == Moves{"e2e4"});
  try_again();
  CHECK(table.sitting().breakdown() == "Fake 1.0 played the illegal move \"e7e4\".");
  try_again();
  CHECK_THAT(parlour.engine.heard(), mentions("go movetime 200\n"));
  table.play("g1f3");
  CHECK(table.sitting().breakdown() == "Fake 1.0 quit without answering.");

  table.session.choose_level("beginner");
  table.settle();
  CHECK(table.moves().size() == 4);
  table.sitting().act(Seat::first, match::Resign{});
  table.settle();
  const profiles::GameSummary& kept = parlour.profile->history().summary(0);
  CHECK(kept.players[1] == "Fake 1.0 + Computer");
  CHECK(parlour.profile->record("chess").against("beginner").games() == 0);
  CHECK(parlour.profile->record("chess").rating_history.empty());
}

TEST_CASE("an engine that never moved leaves the game rated") {
  EngineParlour parlour("");
  Seated table(parlour, EngineParlour::launch());
  table.session.choose_level("easy");
  table.settle();
  CHECK_FALSE(table.session.ledger().unrated());
  CHECK(table.session.saved().players[1] == "Computer");
  CHECK_THAT(parlour.engine.heard(), !mentions("ucinewgame"));
}

TEST_CASE("an engine takes a draw by its own score") {
  // The scores are for White, who is to move.
  EngineParlour parlour("a1a2 cp -300\na1a2 mate 2");
  Launch launch = EngineParlour::launch();
  launch.position = "r3k3/8/8/8/8/8/8/R3K3 w - - 0 1";
  Seated table(parlour, launch);
  for (const bool accepted : {false, true}) {
    table.sitting().act(Seat::first, match::OfferDraw{});
    table.settle();
    CHECK((table.match().ending() == match::Ending::agreed()) == accepted);
  }
}

TEST_CASE("an imported profile runs no engine until it is chosen on this machine") {
  EngineParlour there("e7e5\nb8c6");
  Seated(there, EngineParlour::launch()).play("e2e4");
  there.log_in_again();
  const auto file = there.bench() / "exported";
  REQUIRE(there.store.export_profile(there.profile->info().id, file));

  Parlour here("chess");
  REQUIRE(here.store.import_profile(file, "Ann"));
  here.profile = here.household.open("Ann");
  const std::string heard = there.engine.heard();
  Seated table(here, {.game = "chess"});
  table.play("g1f3");
  CHECK(table.sitting().breakdown() == "Fake 1.0 has not been chosen on this computer.");
  CHECK(there.engine.heard() == heard);
  table.session.choose_level(*type_command(here, there.engine.path()));
  table.settle();
  CHECK(table.moves() == words("e2e4 e7e5 g1f3 b8c6"));
}

TEST_CASE("a profile with limits can type no command") {
  Parlour parlour("chess");
  const FakeEngine engine(parlour.bench(), "");
  const profiles::Guardian guardian = parlour.store.guardian();
  REQUIRE(guardian.set_limits(parlour.profile->info().id, {.allowance = 60min},
                              *guardian.set_pin("2468")));
  parlour.profile->refresh();
  CHECK_FALSE(type_command(parlour, engine.path()));
  CHECK(engine.heard().empty());
}

TEST_CASE("engines are found by name and by description without being run") {
  const Workbench bench;
  const FakeEngine known(bench, "", "first/stockfish");
  const FakeEngine shadowed(bench, "", "second/stockfish");
  const FakeEngine described(bench, "", "second/rare");
  const FakeEngine other_game(bench, "", "second/general");
  bench.put("first/glaurung", "not a program");
  bench.put("uci/rare.eng", "plugin spec 0.0\nrare -u\nchess,atomic\n");
  bench.put("uci/general.eng", "plugin spec 0.0\ngeneral\nxiangqi\n");
  bench.put("uci/again.eng", "plugin spec 0.0\nstockfish\nchess\n");
  bench.put("uci/torn.eng", "plugin");
  CHECK(installed_engines({bench / "first", bench / "second"}, {bench / "none", bench / "uci"}) ==
        std::vector<EngineEntry>{{"Stockfish", "'" + known.path() + "'"},
                                 {"Rare", "'" + described.path() + "' -u"}});
  CHECK(known.heard().empty());
}

TEST_CASE("an engine that hangs is given up on even if it keeps talking") {
  const Workbench bench;
  const FakeEngine fake(bench, GENERATE("hang", "chatter"));
  WatchedGame chess("chess");
  match::UciEngine engine({.command = fake.path(), .grace = 50ms});
  CHECK(engine.think(chess, {}, {.movetime = 1ms}, {}, {}).reason() ==
        "Fake 1.0 stopped responding.");
  CHECK(match::UciEngine({.command = "cat", .reply_time = 50ms}).introduce().reason() ==
        "\"cat\" did not answer as a UCI engine does.");
}

TEST_CASE("the move of a search that was stopped is not taken for the next one's") {
  const Workbench bench;
  const FakeEngine fake(bench, "ponder\ne7e5");
  WatchedGame chess("chess");
  match::UciEngine engine({.command = fake.path(), .grace = 1min});
  const plugin::Line line{.moves = {"e2e4"}};
  std::jthread first([&](const std::stop_token& stop) {
    static_cast<void>(engine.think(chess, line, {.movetime = 1h}, stop, {}));
  });
  REQUIRE(eventually([&] { return fake.heard().find("go movetime") != std::string::npos; }));
  first = {};
  CHECK(engine.think(chess, line, {}, {}, {})->line == Moves{"e7e5"});
}
