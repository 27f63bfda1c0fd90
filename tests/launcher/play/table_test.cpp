// Two people at one table, and how games end and begin.
#include "launcher/play/seated.hpp"
#include "play/ladder.hpp"
#include "play/shared_games.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;
using profiles::FirstMove;
using profiles::Score;

namespace {

const std::string first_seat_wins = "1 2 1 2 1 2 1";

/// The owner, and two more profiles.
struct Family : Parlour {
  Family() : Parlour("connect4") {}

  static Launch with(const Partner& partner, FirstMove first = FirstMove::me) {
    return {
        .game = "connect4", .mode = Mode::two_players, .partner = partner, .first_of_two = first};
  }

  /// Once she has left the table.
  std::unique_ptr<const profiles::Profile> look_at(const Partner& who) {
    company.reset();
    return std::move(*store.inspect(who.who.id));
  }

  std::filesystem::path folder_of(const Partner& who) const {
    return store.folder() / "profiles" / who.who.id;
  }

  Partner mia = Partner::of(*store.create("Mia"));
  Partner tom = Partner::of(*store.create("Tom", "secret"));
};

bool has_earned(const profiles::Profile& profile, const std::string& id) {
  const auto all = profile.prizes();
  const auto prize = std::ranges::find(all, id, &profiles::PrizeStanding::id);
  return prize != all.end() && prize->earned;
}

Launch from_position(const std::string& position, const std::string& level) {
  return {.game = "connect4",
          .mode = Mode::computer,
          .level = level,
          .first = FirstMove::me,
          .position = position};
}

}  // namespace

TEST_CASE("a child's win goes to her record and her prizes") {
  Family family;
  {
    Seated table(family, Family::with(family.mia, FirstMove::computer));
    CHECK(table.session.saved().players ==
          std::array<std::string, 2>{"Mia", family.profile->name()});
    table.play(first_seat_wins);
    const auto& prizes = table.session.ledger().laurels().prizes;
    CHECK(std::ranges::count_if(prizes, [](const Laurels::Award& award) {
            return award.winner == "Mia" && award.prize.id == "first-win";
          }) == 1);
    CHECK_FALSE(table.session.ledger().laurels().rating);
  }
  const auto mia = family.look_at(family.mia);
  CHECK(mia->record("connect4").two_players == Score{.wins = 1});
  CHECK(mia->tally().against(Partner::of(family.profile->info()).who, "connect4") == Score{1});
  CHECK(family.profile->tally().against(family.mia.who, "connect4") == Score{.losses = 1});
  CHECK(has_earned(*mia, "first-win"));
  CHECK_FALSE(has_earned(*family.profile, "first-win"));
  CHECK(mia->record("connect4").rating_history.empty());
}

TEST_CASE("each pair keeps its own game and a rematch swaps sides") {
  Family family;
  Seated table(family, Family::with(family.mia));
  table.play("4 4");
  const auto sit_with = [&](const Partner& partner) {
    table.choose([&](Setup& setup) { setup.partner = partner; });
  };
  sit_with(Partner::visitor("Grandma"));
  table.play("1");
  sit_with({});
  CHECK(table.moves().empty());
  sit_with(Partner::visitor("GRANDMA"));
  CHECK(table.moves() == Moves{"1"});
  sit_with(family.mia);
  CHECK(table.moves() == Moves{"4", "4"});

  table.sitting().act(Seat::second, match::Resign{});
  table.session.rematch();
  CHECK(table.moves().empty());
  CHECK(table.session.saved().players[0] == "Mia");
  CHECK(family.profile->tally().against(family.mia.who, "connect4") == Score{.wins = 1});
  CHECK(game_to_resume(*family.profile, "connect4")->moves == Moves{"1"});
}

TEST_CASE("a password is needed once a login") {
  Family family;
  Seated table(family, Family::with(family.tom));
  REQUIRE(table.session.trouble()->kind == Trouble::Kind::password);
  table.session.start();
  CHECK(table.session.sitting() == nullptr);
  family.company->vouch_for(family.tom.who.id);
  table.session.reload();
  table.play("4");
  CHECK(Seated(family, Family::with(family.tom)).moves() == Moves{"4"});
}

TEST_CASE("a partner who is logged in elsewhere or may not play the game is named") {
  Family family;
  std::unique_ptr<profiles::Profile> elsewhere;
  if (GENERATE(true, false)) {
    elsewhere = std::move(*family.store.open(family.mia.who.id));
  } else {
    const profiles::Guardian guardian = family.store.guardian();
    REQUIRE(guardian.set_limits(family.mia.who.id, {.games = Moves{"othello"}},
                                *guardian.set_pin("2468")));
  }
  Seated table(family, Family::with(family.mia));
  REQUIRE(table.session.trouble()->kind == Trouble::Kind::no_partner);
  CHECK_THAT(table.session.trouble()->cause, mentions("Mia"));
}

TEST_CASE("a crash between the two writes neither loses the game nor counts it twice") {
  namespace fs = std::filesystem;
  Family family;
  const Partner owner = Partner::of(family.profile->info());
  const Partner behind = GENERATE(0, 1) == 0 ? owner : family.mia;
  const fs::path before_last_move = family.bench() / "earlier";
  const auto with_files_closed = [&](const auto& work) {
    family.company.reset();
    family.profile.reset();
    work();
    family.log_in_again();
  };
  Seated(family, Family::with(family.mia)).play("1 2 1 2 1 2");
  with_files_closed(
      [&] { fs::copy(family.folder_of(behind), before_last_move, fs::copy_options::recursive); });
  Seated(family, Family::with(family.mia)).play("1");
  with_files_closed([&] {
    fs::remove_all(family.folder_of(behind));
    fs::rename(before_last_move, family.folder_of(behind));
  });

  if (GENERATE(true, false)) {
    Seated again(family, Family::with(family.mia));
    CHECK(again.match().over());
    again.session.rematch();
  } else {
    take_missing_games(*family.profile, family.store);
    REQUIRE(family.profile->flush());
    take_missing_games(**family.store.open(family.mia.who.id), family.store);
  }
  CHECK(family.profile->tally().total() == Score{.wins = 1});
  CHECK(has_earned(*family.profile, "connect4/quick-four"));
  const auto mia = family.look_at(family.mia);
  CHECK(mia->tally().total() == Score{.losses = 1});
  CHECK_FALSE(has_earned(*mia, "connect4/quick-four"));
}

TEST_CASE("a game that is given up for another stays in History as unfinished") {
  Parlour parlour("connect4");
  const Launch two{.game = "connect4", .mode = Mode::two_players};
  Seated(parlour, two).play("4 4 5");
  if (GENERATE(true, false)) {
    Seated table(parlour, two);
    table.session.start();
    table.session.start();
  } else {
    Seated(parlour, {.game = "connect4", .position = "11"});
  }
  REQUIRE(parlour.profile->history().size() == 1);
  CHECK(parlour.profile->history().summary(0).particulars.ending ==
        profiles::EndingKind::unfinished);
  CHECK(parlour.profile->history().game(0)->moves == Moves{"4", "4", "5"});
  CHECK(parlour.profile->tally().total().games() == 0);
}

TEST_CASE("a win from a set position is unrated and earns no prize for a level") {
  Parlour parlour("connect4");
  Seated table(parlour, from_position("121212", "master"));
  CHECK(table.session.ledger().unrated() == Unrated::set_position);
  table.play("1");
  CHECK(parlour.profile->record("connect4").computer == Score{.wins = 1});
  CHECK(parlour.profile->record("connect4").rating_history.empty());
  CHECK_FALSE(has_earned(*parlour.profile, "beat-master"));
  CHECK_FALSE(has_earned(*parlour.profile, "beat-beginner"));
}

TEST_CASE("whoever pastes a position keeps the move") {
  Parlour parlour("connect4");
  Seated table(parlour, {.game = "connect4", .mode = Mode::computer, .first = FirstMove::computer});
  const std::string position = GENERATE("4", "44");
  table.session.start({.position = position, .keeps_move = true});
  table.settle();
  CHECK(table.moves().empty());
  CHECK(table.sitting().referee().person_to_move());
}

TEST_CASE("looking back changes neither the game nor its rating") {
  Parlour parlour("connect4");
  Seated table(parlour, {.game = "connect4", .mode = Mode::computer, .first = FirstMove::me});
  table.play("4");
  table.sitting().act(Seat::first, match::Move{"1"});
  table.sitting().look_at(1);
  table.settle();
  CHECK(table.moves().size() == 4);
  CHECK(table.sitting().shown_status().position == "4");
  CHECK_FALSE(table.session.ledger().unrated());
  table.session.undo();
  CHECK_FALSE(table.sitting().looking_back());
  CHECK(table.session.ledger().unrated() == Unrated::undo);
}

TEST_CASE("the suggested level moves a step at most and never rises on a loss") {
  const Info info = WatchedGame("connect4").info();
  const auto rank_suggested = [&](const profiles::Tally& tally) {
    return rated_level(info, suggested_level(info, tally.record("connect4"))).rank;
  };
  const auto result = [&](const std::string& level, Verdict verdict) {
    return profiles::GameSummary{.game = "connect4",
                                 .mode = Mode::computer,
                                 .verdict = verdict,
                                 .level = rated_level(info, level)};
  };
  const int at_first = rank_suggested({});
  for (const auto& game : {result("expert", Verdict::second), result("beginner", Verdict::first)}) {
    profiles::Tally tally;
    tally.add(game);
    CHECK(rank_suggested(tally) <= at_first);
  }

  Random random(5);
  profiles::Tally tally;
  for (int played = 0; played < 300; ++played) {
    const int before = rank_suggested(tally);
    const bool wins = random.next() % 2 == 0;
    tally.add(result(info.levels[random.next() % info.levels.size()].id,
                     wins ? Verdict::first : Verdict::second));
    const int step = rank_suggested(tally) - before;
    REQUIRE((step == 0 || step == (wins ? 1 : -1)));
  }

  profiles::Tally winner;
  for (int played = 0; played < 30; ++played) {
    winner.add(result(info.levels[rank_suggested(winner)].id, Verdict::first));
  }
  CHECK(info.levels[rank_suggested(winner)].id == "master");
}

TEST_CASE("a game against a profile that has been deleted can still be finished") {
  Family family;
  Seated(family, Family::with(family.mia)).play("1 2 1 2 1 2");
  family.company.reset();
  REQUIRE(family.store.remove(family.mia.who.id));
  Seated(family, resuming(*game_to_resume(*family.profile, "connect4"))).play("1");
  CHECK(family.profile->tally().against(family.mia.who, "connect4") == Score{.wins = 1});
  CHECK(Seated(family, {"connect4"}).session.choices().partner == Partner{});
}

TEST_CASE("a partner stays seated when the saves folder drops out") {
  Family family;
  Seated table(family, Family::with(family.mia));
  table.play(first_seat_wins);
  for (profiles::Profile* open : {family.profile.get(), table.session.ledger().partner().get()}) {
    REQUIRE(open->flush());
  }
  std::filesystem::remove_all(family.store.folder());
  table.session.rematch();
  CHECK(table.session.saved().players[0] == "Mia");
  CHECK(table.session.ledger().partner() != nullptr);
}

TEST_CASE("a game that was taken back to its start is still kept when it is given up") {
  Parlour parlour("connect4");
  const Launch launch{.game = "connect4", .mode = Mode::computer, .first = FirstMove::computer};
  {
    Seated table(parlour, launch);
    table.play("4");
    table.session.undo();
  }
  Seated(parlour, {.game = "connect4", .position = "11"}).settle();
  REQUIRE(parlour.profile->history().size() == 1);
  CHECK(parlour.profile->history().game(0)->moves.size() == 3);
}

TEST_CASE("after a result is taken back the table knows that it stands") {
  Parlour parlour("connect4");
  Seated table(parlour, {.game = "connect4", .mode = Mode::two_players});
  table.play(first_seat_wins);
  CHECK_FALSE(table.session.ledger().earlier_result_stands());
  table.session.undo();
  table.play("3 2");
  CHECK(table.match().verdict() == Verdict::second);
  CHECK(table.session.ledger().earlier_result_stands());
  CHECK(parlour.profile->tally().total() == Score{.wins = 1});
}
