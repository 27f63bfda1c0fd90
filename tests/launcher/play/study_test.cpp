// Reviewing a game and practising its mistakes. Chopsticks is solved, so no clock decides.
#include "launcher/play/seated.hpp"
#include "play/analysis.hpp"
#include "play/keepsakes.hpp"
#include "play/practice.hpp"
#include "play/records/conversion.hpp"
#include "play/records/export.hpp"
#include "play/rules_version.hpp"
#include "support/mentions.hpp"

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
  CHECK(analysis->review().judged() == 2);
  CHECK(analysis->turning_points() == std::vector<std::size_t>{0});
  CHECK(analysis->match().played() == 0);
  CHECK(analysis->mistake()->best.move() == "LL");
  REQUIRE(parlour.profile->practice().size() == 1);
  CHECK(parlour.profile->practice()[0].played_move == "RL");

  CHECK_FALSE(analysis->go_to_mistake(Direction::forward));
  analysis->go_to(99);
  CHECK(analysis->match().played() == 1);
  CHECK(analysis->mistake() == nullptr);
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
  CHECK(reviewed(parlour, theirs)->review().mistakes().size() == 1);
  CHECK(parlour.profile->practice().empty());
}

TEST_CASE("a stopped review goes on and stays where it was steered") {
  Study parlour("chopsticks");
  const auto analysis = parlour.open(thrown_away);
  analysis->start();
  analysis->stop();
  parlour.post.deliver_all();
  CHECK(analysis->review().judged() == 0);
  analysis->go_to(1);
  analysis->start();
  parlour.post.deliver_all();
  CHECK(analysis->review().judged() == 2);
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

TEST_CASE("a marked move is chosen as the position before it and then as the one after") {
  Study parlour("chopsticks");
  const auto analysis = reviewed(parlour, thrown_away);
  analysis->go_to(1);
  analysis->go_to_ply(0);
  CHECK(analysis->match().played() == 0);
  CHECK(analysis->mistake() != nullptr);
  analysis->go_to_ply(0);
  CHECK(analysis->match().played() == 1);
}

TEST_CASE("a demonstration plays the punishment and then the better line") {
  Study parlour("chopsticks");
  const auto analysis =
      reviewed(parlour, {.game = "chopsticks", .start = "1,0/1,3", .moves = {"LR"}});
  analysis->show_me();
  Demonstration& shown = analysis->demonstration().value();
  std::vector<Moves> seen{shown.step().line.moves};
  while (shown.playing()) {
    shown.go_on();
    seen.push_back(shown.step().line.moves);
  }
  REQUIRE(seen.size() > 4);
  seen.resize(4);
  CHECK(seen == std::vector<Moves>{{"LR"}, {"LR", "RL"}, {}, {"LL"}});
  CHECK(shown.step().part == Demonstration::Part::better);
  analysis->go_to(0);
  CHECK_FALSE(analysis->demonstration());
}

TEST_CASE("a game's review is kept with it and opens finished in a later login") {
  Study parlour("connect4");
  REQUIRE(parlour.profile->import_games({{.game = "connect4", .moves = words("1 2 1 2 1 3 1")}}));
  profiles::SavedGame game = *parlour.profile->history().game(0);
  const match::Review first = reviewed(parlour, game)->review();
  REQUIRE(first.mistakes().contains(5));

  parlour.log_in_again();
  const auto again = parlour.open(game);
  CHECK(again->finished());
  CHECK(again->review() == first);
  game.moves.pop_back();
  CHECK_FALSE(parlour.open(game)->finished());
}

TEST_CASE("the oldest game's review makes room for a new one and its variations stay") {
  Study parlour("connect4");
  profiles::Profile& profile = *parlour.profile;
  REQUIRE(profile.import_games({{.game = "connect4", .moves = {"1"}},
                                {.game = "connect4", .moves = {"2"}},
                                {.game = "connect4", .moves = {"4"}}}));
  const auto id = [&](std::size_t at) { return profile.history().summary(at).id; };
  const profiles::Margin bulky{std::vector<Note>{},
                               {{"review", std::string(most_review_bytes / 2, 'x')}}};
  profile.set_margin(id(0), bulky);
  profile.set_margin(id(1), bulky);
  reviewed(parlour, *profile.history().game(2));
  CHECK(profile.margin(id(0)) == profiles::Margin{bulky.variations});
  CHECK((profile.margin(id(1)) == bulky));
  CHECK(profile.margin(id(2)).extras.contains("review"));
}

TEST_CASE("a record that stops short of its result ends by resignation or on time") {
  Study parlour("connect4");
  profiles::SavedGame game = from_record({.verdict = Verdict::first, .moves = words("4 4 3")},
                                         parlour.games.info_of("connect4"));
  game.origin = profiles::Origin::imported;
  CHECK(parlour.open(game)->ending() == match::Ending::resigned_by(Seat::second));
  game.tags.push_back({"Termination", "time forfeit"});
  CHECK(parlour.open(game)->ending() == match::Ending::out_of_time(Seat::second));
}

TEST_CASE("a slip that only a solver sees is not practised") {
  Study parlour("connect4");
  const auto analysis = reviewed(
      parlour, {.game = "connect4", .seat = Seat::second, .moves = words("1 1 2 2 3 3 4")});
  CHECK(analysis->review().mistakes().contains(1));
  CHECK(analysis->turning_points().at(0) == 5);
  REQUIRE(parlour.profile->practice().size() == 1);
  CHECK(parlour.profile->practice()[0].moves.size() == 5);
}

TEST_CASE("a hint is kept with its game so that a later review stands by it") {
  Study parlour("connect4");
  Seated table(parlour, {.game = "connect4", .mode = Mode::two_players, .position = "64444"});
  table.sitting().hint();
  table.settle();
  CHECK(table.sitting().hinted() == "6");
  match::Notebook later;
  recall_hints(table.session.saved(), later);
  const auto key = match::key_of(parlour.games.info_of("connect4"), table.match().line());
  CHECK(later.find(key, match::full_effort).value().move() == "6");
}

TEST_CASE("review and practice and export say when the rules have changed") {
  Study parlour("chopsticks");
  profiles::SavedGame older = thrown_away;
  older.rules_version = parlour.games.info_of("chopsticks").rules_version + 1;
  std::string refusal;
  Analysis::open(parlour.room(), parlour.desk, older,
                 [&](Analysis::Opened opened) { refusal = opened ? "" : opened.reason(); });
  CHECK_THAT(refusal, mentions("rules of Chopsticks now differ"));
  CHECK_THAT(write_games(parlour.games.catalog(), Excerpt(older), {}, {}).reason(),
             mentions("rules of Chopsticks now differ"));

  profiles::PracticePosition position = missed_win("0,4/1,0");
  note_rules(position, {.rules_version = older.rules_version});
  parlour.profile->add_practice(position);
  Practice practice(parlour.room(), parlour.desk, [](Drill& /*drill*/) {});
  practice.choose("");
  CHECK(practice.drill() == nullptr);
  CHECK_THAT(left_out_by_rules(parlour.profile->practice(), parlour.games), mentions("now differ"));
}
