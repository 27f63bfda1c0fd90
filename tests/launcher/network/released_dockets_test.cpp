// The network games that the second release stored. Every later one must go on with them.
#include "launcher/match/watched_game.hpp"
#include "launcher/network/friends.hpp"
#include "platform/files.hpp"

namespace parlor::test {
namespace {

using namespace std::chrono_literals;

Docket released_docket(const std::string& name) {
  const std::string file = PARLOR_SOURCE_DIR "/tests/fixtures/saves/v2/dockets/" + name + ".docket";
  return unpacked<Docket>(platform::read_file(file, largest_parcel)).value();
}

}  // namespace

TEST_CASE("a released docket has its ways to the friend") {
  const Docket host = released_docket("timed-host");
  CHECK(host.friends_name == "Mia");
  CHECK(host.outlook == Outlook::asked);
  CHECK(host.ways ==
        Ways{true, Endpoint{"0.0.0.0", 47627}, Endpoint{"broker.example", 8883, true}});
  CHECK(released_docket("timed-guest").ways == Ways{.broker = Endpoint{"broker.example", 1883}});
}

TEST_CASE("a released rematch goes on with its clocks and its offer of a draw") {
  WatchedGame game("connect4");
  Friends two(game, released_docket("timed-host"), released_docket("timed-guest"), noon + 22s);
  REQUIRE(two.talk());
  for (const Side* side : {&two.host, &two.guest}) {
    CHECK(side->moves() == Moves{"4", "5", "4"});
    CHECK(side->state().seat_of(Party::guest) == Seat::first);
    CHECK(side->state().asking() == Asking{Party::guest, Wish::draw});
    CHECK(side->peer->left(Party::host, two.now) == 60s - 5s + 2s - 7s);
    CHECK(side->peer->left(Party::guest, two.now) == 30s - 10s);
  }
  two.host.act({Deed::Kind::grant, Wish::draw});
  REQUIRE(two.talk());
  CHECK(two.guest.ending() == match::Ending::agreed());
}

TEST_CASE("a released docket has the game before the rematch, for a friend who missed its end") {
  WatchedGame game("connect4");
  Docket behind = released_docket("timed-guest");
  behind.journal = {.chain = {behind.journal.earlier.at(0)}};
  Friends two(game, released_docket("timed-host"), behind, noon + 22s);
  REQUIRE(two.talk());
  const match::Match& first = two.guest.rounds.at(0).match();
  CHECK(first.line().moves == Moves{"1", "3"});
  CHECK(first.ending() == match::Ending::resigned_by(Seat::first));
  CHECK(two.guest.moves() == Moves{"4", "5", "4"});
}

TEST_CASE("a released game with dice keeps the promises of its next roll") {
  WatchedGame game = test_game("tabletop/race");
  Friends two(game, released_docket("dice-host"), released_docket("dice-guest"), noon);
  REQUIRE(two.guest.moves().size() == 3);
  CHECK(two.guest.moves()[1] == "creep");
  two.guest.move("go");
  REQUIRE(two.talk());
  CHECK(two.host.moves().size() == 5);
  CHECK(two.host.moves() == two.guest.moves());
}

}  // namespace parlor::test
