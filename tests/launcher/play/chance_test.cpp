// Games with dice, and games for one, at the table.
#include <set>

#include "launcher/play/seated.hpp"
#include "play/replay.hpp"
#include "support/system.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

struct WithGame : Parlour {
  explicit WithGame(const std::string& id) : Parlour("connect4") {
    install(id, bytes_of(built_game("tests/tabletop/" + id)));
  }
};

Launch race(std::uint64_t seed, Mode mode = Mode::two_players) {
  return {.game = "race", .mode = mode, .first = profiles::FirstMove::computer, .seed = seed};
}

Launch count_to(int goal) {
  return {.game = "count", .options = {{PARLOR_SEED_OPTION, std::to_string(goal - 6)}}};
}

const profiles::SoloRecord& counted(const Parlour& parlour) {
  return parlour.profile->record("count").alone;
}

}  // namespace

TEST_CASE("rolls come as often as their weights say and differ from ply to ply") {
  const auto game = std::make_unique<plugin::LocalGame>(built_game("tests/tabletop/race"));
  const auto first = *match::Match::open(*game, {});
  const auto later = *match::Match::open(*game, {.moves = {"1", "go"}});
  int threes = 0;
  int pairs = 0;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    const bool three = match::outcome_for(first.status(), seed, 0) == "3";
    threes += three ? 1 : 0;
    pairs += three && match::outcome_for(later.status(), seed, 2) == "3" ? 1 : 0;
  }
  // Four standard deviations about a quarter, and about a sixteenth.
  CHECK(std::abs(threes - 1000) < 110);
  CHECK(std::abs(pairs - 250) < 62);
}

TEST_CASE("a search's seed foretells no rolls") {
  const auto game = std::make_unique<plugin::LocalGame>(built_game("tests/tabletop/race"));
  const auto start = *match::Match::open(*game, {});
  int foretold = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const std::uint64_t told = match::seed_for_searches(game->info(), seed);
    foretold +=
        match::outcome_for(start.status(), told, 0) == match::outcome_for(start.status(), seed, 0)
            ? 1
            : 0;
  }
  // Two rolls agree by luck ten times in sixteen.
  CHECK(std::abs(foretold - 625) < 62);
  CHECK(match::seed_for_searches(Info{}, 7) == 7);
}

TEST_CASE("taking a move back never brings another roll") {
  WithGame parlour("race");
  std::set<Moves> games;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Seated table(parlour, race(seed));
    table.session.start();
    table.settle();
    table.play("go go go");
    const Moves first_time = table.moves();
    REQUIRE(first_time.size() == 7);
    for (int step = 0; step < 3; ++step) table.session.undo();
    table.settle();
    CHECK(table.moves() == Moves{first_time[0]});
    CHECK_FALSE(table.sitting().referee().can_undo());
    table.play("creep creep creep");
    for (const std::size_t roll : {0, 2, 4, 6}) CHECK(table.moves()[roll] == first_time[roll]);
    games.insert(first_time);
  }
  CHECK(games.size() > 1);
}

TEST_CASE("rolls are saved like moves and the next one is the same after a restart") {
  WithGame straight("race");
  Seated whole(straight, race(5));
  whole.play("go go go go");

  WithGame parlour("race");
  Seated(parlour, race(5)).play("go go");
  parlour.log_in_again();
  Seated resumed(parlour, {.game = "race"});
  resumed.play("go go");
  CHECK(resumed.moves() == whole.moves());
}

TEST_CASE("nobody chooses a roll") {
  WithGame parlour("race");
  Seated table(parlour, race(1));
  table.sitting().act(Seat::first, match::Move{"go"});
  REQUIRE(table.sitting().referee().roll_due());
  CHECK_FALSE(table.sitting().referee().person_to_move());
  table.sitting().act(Seat::second, match::Move{"3"});
  CHECK(table.moves().size() == 2);
  CHECK(only<Refused>(table.session.take_news()).at(0).reason == "Wait for the roll.");
}

TEST_CASE("an offer of a draw stands through a roll") {
  WithGame parlour("race");
  Seated table(parlour, race(1));
  table.sitting().act(Seat::first, match::OfferDraw{});
  table.play("go");
  CHECK(table.moves().size() == 3);
  CHECK(table.sitting().referee().offer() == Seat::first);
  table.play("go");
  CHECK_FALSE(table.sitting().referee().offer());
}

TEST_CASE("a game in which only the dice and the computer have moved is not under way") {
  WithGame parlour("race");
  Seated table(parlour, race(1, Mode::computer));
  REQUIRE(table.moves().size() == 3);
  CHECK_FALSE(is_under_way(table.session.saved()));
  table.play("go");
  CHECK(is_under_way(table.session.saved()));
  while (!table.match().over()) table.play("go");
  CHECK(parlour.profile->record("race").computer.games() == 1);
}

TEST_CASE("a roll is numbered with its move and earns no time") {
  WithGame parlour("race");
  Launch timed = race(1);
  const auto control = *read_time_control("1+5");
  timed.clocks = {control, control};
  Seated table(parlour, timed);
  table.play("go go go");
  CHECK(moves_in(summarise(table.session.saved())) == 2);
  const auto& left = table.sitting().timing()->clock().left();
  CHECK(left[0] == std::chrono::seconds(70));
  CHECK(left[1] == std::chrono::seconds(65));
}

TEST_CASE("each game is dealt anew and a deal is kept for a resumed game or another try") {
  WithGame parlour("count");
  std::string deal;
  {
    Seated table(parlour, {.game = "count"});
    const std::string first = table.session.saved().options.at(PARLOR_SEED_OPTION);
    table.session.start();
    table.settle();
    deal = table.session.saved().options.at(PARLOR_SEED_OPTION);
    CHECK(deal != first);
    CHECK_FALSE(table.session.choices().options.contains(PARLOR_SEED_OPTION));
    table.play("2");
  }
  parlour.log_in_again();
  Seated table(parlour, {.game = "count"});
  CHECK(table.moves() == Moves{"2"});
  CHECK(table.session.saved().options.at(PARLOR_SEED_OPTION) == deal);
  table.session.rematch();
  table.settle();
  CHECK(table.moves().empty());
  CHECK(table.session.saved().options.at(PARLOR_SEED_OPTION) == deal);
  CHECK(table.session.saved().seat == Seat::first);
}

TEST_CASE("one seed gives one deal") {
  const auto deal_of = [](std::uint64_t seed) {
    WithGame parlour("count");
    return Seated(parlour, {.game = "count", .seed = seed}).session.saved().options;
  };
  CHECK(deal_of(3) == deal_of(3));
  CHECK(deal_of(3) != deal_of(4));
}

TEST_CASE("a game for one has no opponent and no rating, whatever is asked") {
  WithGame parlour("count");
  Launch launch = count_to(6);
  launch.mode = Mode::computer;
  Seated table(parlour, launch);
  CHECK(table.moves().empty());
  table.sitting().act(Seat::first, match::Resign{});
  CHECK_FALSE(table.match().over());
  table.play("3 3");
  const profiles::GameRecord& record = parlour.profile->record("count");
  CHECK(record.alone.solved == 1);
  CHECK(record.computer.games() + record.two_players.games() == 0);
  CHECK(record.rating_history.empty());
  CHECK(parlour.profile->tally().rivals().empty());
}

TEST_CASE("the best result goes by solving, then merit, then the fewest moves") {
  WithGame parlour("count");
  Seated table(parlour, count_to(6));
  const auto is_best = [&](const std::string& moves) {
    table.play(moves);
    const bool best = table.session.ledger().laurels().best;
    table.session.rematch();
    table.settle();
    return best;
  };
  CHECK(is_best("3 2 3"));
  CHECK(is_best("2 2 3"));
  CHECK_FALSE(is_best("2 3 3"));
  CHECK(is_best("2 2 2"));
  CHECK(is_best("3 3"));
  CHECK_FALSE(is_best("3 3"));
  CHECK_FALSE(is_best("2 2 2"));
  CHECK(counted(parlour).solved == 4);
  CHECK(counted(parlour).stuck == 3);
  CHECK(moves_in(counted(parlour).bests.at("")) == 2);

  table.choose([](Setup& setup) { setup.options["far"] = "on"; });
  while (!table.match().over()) table.play("3");
  CHECK(table.session.ledger().laurels().best);
  CHECK(counted(parlour).bests.size() == 2);
}

TEST_CASE("going back from a dead end and solving it counts, and redoing counts nothing twice") {
  WithGame parlour("count");
  {
    Seated table(parlour, count_to(6));
    table.play("2 2 3");
    table.session.undo();
    table.session.with_sitting(&Sitting::redo);
    table.settle();
    CHECK(counted(parlour).games() == 1);
    table.session.undo();
    table.settle();
    table.play("2");
  }
  parlour.log_in_again();
  CHECK(counted(parlour).stuck == 1);
  CHECK(counted(parlour).solved == 1);
  CHECK(counted(parlour).bests.at("").assisted);
}
