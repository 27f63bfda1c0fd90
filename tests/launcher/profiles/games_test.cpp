// Saved games, records, ratings, prizes and practice.
#include <algorithm>
#include <set>

#include "household.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;

namespace {

std::set<std::string> announced_by(Profile& profile) {
  std::set<std::string> ids;
  for (const profiles::PrizeStanding& prize : profile.take_new_prizes()) ids.insert(prize.id);
  return ids;
}

profiles::PrizeStanding prize_of(const Profile& profile, std::string_view id) {
  const auto all = profile.prizes();
  return all.at(static_cast<std::size_t>(std::ranges::find(all, id, &profiles::PrizeStanding::id) -
                                         all.begin()));
}

}  // namespace

TEST_CASE("each game and mode keeps its own save with its own rules") {
  const Household home;
  {
    const auto guest = home.open();
    guest->save({.game = "towers", .options = {{"rules", "house"}}, .moves = {"a1"}});
    guest->save(game_of("towers", {"b2", "c3"}));
    guest->save(game_of("rings", {"x"}));
    guest->set_choices("towers", {.options = {{"rules", "usual"}}});
  }
  const auto guest = home.open();
  const SavedGame friendly = guest->saved_game("towers", Mode::two_players).value();
  CHECK(friendly.options.at("rules") == "house");
  CHECK(friendly.moves.size() == 1);
  CHECK(guest->saved_game("towers", Mode::computer).value().moves.size() == 2);
  CHECK_FALSE(guest->saved_game("rings", Mode::two_players));
  CHECK_FALSE(guest->choices("rings"));
}

TEST_CASE("a game counts once at its first result whatever is undone or restarted") {
  const Household home;
  SavedGame game{.game = "towers", .moves = {"27-32"}, .verdict = Verdict::second};
  for (const Verdict verdict :
       {Verdict::second, Verdict::ongoing, Verdict::second, Verdict::first}) {
    game.verdict = verdict;
    const auto guest = home.open();
    guest->save(game);
    guest->save(game);
    CHECK(guest->record("towers").two_players == Score{0, 1, 0});
    CHECK(guest->history().size() == 1);
    CHECK(guest->saved_game("towers", Mode::two_players).value().counted);
  }
}

TEST_CASE("an abandoned game does not count") {
  const Household home;
  home.open()->save(game_of("towers", {"a1", "b2"}));
  home.open()->save(game_of("towers", {}));
  CHECK(home.open()->tally().total().games() == 0);
}

TEST_CASE("a result is the owner's and goes to the lowest level used") {
  const Household home;
  const auto guest = home.open();
  SavedGame game = game_of("towers", {"a1"}, Verdict::second, hard());
  game.seat = Seat::second;
  game.use_level(easy());
  game.use_level(hard());
  guest->save(lost("towers", hard()));
  guest->save(game);
  const GameRecord& record = guest->record("towers");
  CHECK(record.against("easy") == Score{1, 0, 0});
  CHECK(record.against("hard") == Score{0, 1, 0});
  CHECK(record.levels.at(0).level.id == "easy");
  CHECK(record.two_players == Score{});
}

TEST_CASE("the files of a game that is not played are not touched") {
  const Household home;
  home.open()->save(won("removed"));
  const auto file = home.folder_of("Guest") / "games/removed.computer.save";
  const auto written = std::filesystem::last_write_time(file);
  home.open()->save(lost("towers"));
  CHECK(home.open()->record("removed").computer.wins == 1);
  CHECK((std::filesystem::last_write_time(file) == written));
}

TEST_CASE("a history of several volumes keeps its order and filters by game and result") {
  const Household home;
  for (int login = 0; login < 3; ++login) {
    const auto guest = home.open();
    for (int number = login * 100; number < login * 100 + 100; ++number) {
      SavedGame game = number % 3 == 0 ? won(number % 2 == 0 ? "towers" : "rings") : lost();
      game.seed = number;
      guest->save(game);
    }
  }
  must(home.store.export_profile(guest_id, home.root / "all"));
  must(home.store.import_profile(home.root / "all", "Ana"));
  for (const char* name : {"Guest", "Ana"}) {
    const auto profile = home.open(name);
    const History& history = profile->history();
    REQUIRE(history.size() == 300);
    for (const std::size_t index : {0, 127, 128, 299})
      CHECK(must(history.game(index)).seed == index);
    const auto found = history.find({"rings", Fortune::win});
    CHECK(found.size() == 50);
    CHECK(found.front() == 297);
    CHECK(history.find({.fortune = Fortune::loss}).size() == 200);
  }
}

TEST_CASE("imported games are kept but count for nothing") {
  const Household home;
  must(home.open()->import_games({won(), lost()}));
  const auto guest = home.open();
  CHECK(guest->history().find({.origin = Origin::imported}).size() == 2);
  CHECK(guest->tally().records().empty());
  CHECK(guest->take_new_prizes().empty());

  SavedGame huge = won();
  huge.notes = {{.text = std::string(std::size_t{8} << 20U, 'x')}};
  CHECK(guest->import_games({won(), huge}).reason() == "Game 2 is too large to keep.");
  CHECK(guest->history().size() == 2);
}

TEST_CASE("Glicko-2 gives the worked example of Glickman's paper") {
  const Rating after =
      rate({1500, 200, 0.06}, std::array{RatedResult{{1400, 30}, 1}, RatedResult{{1550, 100}, 0},
                                         RatedResult{{1700, 300}, 0}});
  CHECK(after.value == Approx(1464.06).margin(0.01));
  CHECK(after.deviation == Approx(151.52).margin(0.01));
  CHECK(after.volatility == Approx(0.05999).margin(0.00001));
}

TEST_CASE("only games against the computer without hint or undo are rated") {
  const Household home;
  const auto guest = home.open();
  SavedGame hinted = won();
  hinted.used_hint = true;
  SavedGame undone = won();
  undone.used_undo = true;
  guest->save(hinted);
  guest->save(undone);
  guest->save({.game = "towers", .verdict = Verdict::first});
  CHECK(guest->record("towers").rating_history.empty());
  guest->save(won());
  CHECK(guest->record("towers").rating_history.size() == 1);
  CHECK(guest->record("towers").rating.value > 1500);
  CHECK(guest->record("rings").rating.value == 1500);
}

TEST_CASE("the suggested level is the one that a player has split games with") {
  const std::array levels{easy(), profiles::RatedLevel{"medium", 2, 1400}, hard(),
                          profiles::RatedLevel{"expert", 4, 2000}};
  for (std::size_t even = 0; even < levels.size(); ++even) {
    Tally tally;
    for (int game = 0; game < 40; ++game) {
      tally.add(
          summarise(game % 2 == 0 ? won("towers", levels[even]) : lost("towers", levels[even])));
    }
    CHECK(tally.record("towers").rating.value == Approx(levels[even].rating).margin(40));
    CHECK(even_level(tally.record("towers").rating, levels) == even);
  }
}

TEST_CASE("a prize shows its progress and is announced once and unlocks its style") {
  const Household home;
  const Style hat_trick_pieces{Style::Kind::pieces, 2};
  {
    const auto guest = home.open();
    for (const SavedGame& game : {won(), won(), lost(), won("rings")}) guest->save(game);
    CHECK(announced_by(*guest) ==
          std::set<std::string>{"first-game", "first-win", "beat-beginner", "beat-easy"});
    CHECK(guest->take_new_prizes().empty());
    CHECK(guest->tally().streak() == Streak{1, 2});
    CHECK(guest->lock_on(hat_trick_pieces).value().progress == 2);
    guest->save(won());
    guest->save(won());
  }
  CHECK(announced_by(*home.open()) == std::set<std::string>{"streak-3"});
  const auto guest = home.open();
  CHECK(guest->take_new_prizes().empty());
  CHECK_FALSE(guest->lock_on(hat_trick_pieces));
}

TEST_CASE("styles 1 to 3 start locked and style 0 does not") {
  const Household home;
  const auto guest = home.open();
  for (const auto kind : {Style::Kind::board, Style::Kind::pieces}) {
    for (const int number : {0, 1, 2, 3}) {
      CHECK(guest->lock_on({kind, number}).has_value() == (number > 0));
    }
  }
}

TEST_CASE("a game's own prize is listed before it is earned and kept without the game") {
  const Household home;
  const std::array declared{GamePrize{"towers", "tall", "Tall story", "Build ten high"}};
  CHECK_FALSE(home.open()->prizes(declared).back().earned);
  home.open()->award(declared[0]);
  CHECK(announced_by(*home.open()) == std::set<std::string>{"towers/tall"});
  const auto guest = home.open();
  guest->award(declared[0]);
  CHECK(guest->take_new_prizes().empty());
  CHECK(prize_of(*guest, "towers/tall").name == "Tall story");
  CHECK(guest->prizes().size() == guest->prizes(declared).size());
}

TEST_CASE("a practice position is kept once and solved once and solved ones make room first") {
  const Household home;
  const auto guest = home.open();
  const auto add = [&](int number) {
    guest->add_practice({.game = "towers", .start = std::to_string(number)});
  };
  for (const int number : {0, 1, 1}) add(number);
  REQUIRE(guest->practice().size() == 2);
  guest->solve_practice(guest->practice()[1].id);
  guest->solve_practice(guest->practice()[1].id);
  for (int number = 2; number <= 500; ++number) add(number);
  CHECK(guest->practice().size() == 500);
  CHECK(guest->practice()[0].start == "0");
  CHECK(guest->practice()[1].start == "2");
  CHECK(prize_of(*guest, "practice-10").progress == 1);
}

TEST_CASE("a shared prize is shown by its id whatever name was stored with it") {
  const Household home;
  const std::filesystem::path folder = home.folder_of(guest_name);
  Notices notices;
  const PrizeShelf shelf{{{"first-win", "Erster Sieg", "Gewinne"}, {"go/ko", "Ko", "Win a ko"}}};
  ProfileFolder{folder}.prizes().write(sealed(FileKind::prizes, shelf), notices);
  const auto profile = home.open();
  CHECK(prize_of(*profile, "first-win").name == "First win");
  CHECK(prize_of(*profile, "go/ko").name == "Ko");
  CHECK(profile->take_new_prizes().at(0).description == "Win a game");
}
