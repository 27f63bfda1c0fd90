#include "launcher/match/watched_game.hpp"
#include "launcher/network/friends.hpp"
#include "support/mentions.hpp"

namespace parlor::test {
namespace {

using namespace std::chrono_literals;
using enum Deed::Kind;

GameTerms timed_connect4() {
  return {.game = "connect4", .clocks = {{SeatClock{60s, 2s}, SeatClock{30s, 0s}}}};
}

struct OwnCopy {
  WatchedGame copy{"connect4"};
};

/// Two friends at Connect4, where the host begins.
struct AtConnect4 : OwnCopy, Friends {
  explicit AtConnect4(const std::string& columns = "", GameTerms terms = {"connect4"})
      : Friends(copy, std::move(terms)) {
    REQUIRE(talk());
    play(columns);
  }

  void play(const std::string& columns) {
    for (const char column : columns) {
      (host.state().awaited() == Party::host ? host : guest).move({column});
      REQUIRE(talk());
    }
  }

  void settle() {
    REQUIRE(talk());
    REQUIRE(host.peer->docket().journal == guest.peer->docket().journal);
  }
};

/// What a friend with a Parlor of their own making could send.
std::string made_up(const Side& from, const Journal& journal) {
  const Docket& docket = from.peer->docket();
  const auto keys = Credentials(docket.secret).session_with(*docket.friends_key, docket.party);
  Parcel parcel = *opened_parcel(test_room, docket.party, from.parcel);
  parcel.letter = seal_from(docket.party, keys->sending, packed(Letter{journal}));
  return seal_from(docket.party, test_room.key, packed(parcel));
}

}  // namespace

TEST_CASE("friends meet, learn each other's names, and need not be there together") {
  WatchedGame game("connect4");
  Friends two(game, {"connect4"});
  two.host.move("4");
  CHECK(two.host.peer->docket().outlook == Outlook::inviting);
  two.guest.receive(two.host.parcel);
  two.guest.move("5");
  CHECK(two.guest.peer->docket().friends_name == "Ana");
  CHECK_FALSE(two.guest.peer->friend_is_here());

  two.host.restart(two.host.peer->docket());
  two.host.receive(two.guest.parcel);
  CHECK(two.host.moves() == Moves{"4", "5"});
  CHECK(two.host.peer->docket().friends_name == "Mia");
  CHECK(two.host.peer->docket().outlook == Outlook::own_move);
  CHECK_FALSE(two.host.peer->friend_is_here());
  REQUIRE(two.talk());
  CHECK(two.host.peer->friend_is_here());
  CHECK(two.guest.peer->friend_is_here());
}

TEST_CASE("a code serves one guest, for a week") {
  AtConnect4 two("44");
  Side third(two.host.game, two.now, guests_docket(3));
  third.receive(two.host.parcel);
  CHECK(third.peer->rebuff(two.now) == Rebuff::spent);
  CHECK(third.parcel.empty());

  // One who was quicker than the answer is told afterwards, and changes nothing.
  Side unpaired(two.host.game, two.now, hosts_docket({"connect4"}));
  Side eager(two.host.game, two.now, guests_docket(4));
  eager.receive(unpaired.parcel);
  two.host.receive(eager.parcel);
  eager.receive(two.host.parcel);
  CHECK(eager.peer->rebuff(two.now) == Rebuff::spent);
  two.play("1");
  CHECK(two.guest.moves() == Moves{"4", "4", "1"});

  two.now += 7 * 24h;
  Side late(two.host.game, two.now, guests_docket(5));
  late.receive(unpaired.parcel);
  CHECK(late.peer->rebuff(two.now) == Rebuff::expired);
  unpaired.receive(eager.parcel);
  CHECK_FALSE(unpaired.peer->paired());
  two.play("2");
  CHECK(two.host.moves().size() == 4);
}

TEST_CASE("a newer Parlor is named, and keeps nobody out") {
  WatchedGame game("connect4");
  Friends two(game, {"connect4"});
  two.host.receive(seal_from(Party::guest, test_room.key, "\x02 anything"));
  CHECK(two.host.peer->met_newer());
  REQUIRE(two.talk());
  CHECK(two.host.peer->friend_is_here());
  Side older(game, two.now, guests_docket(3));
  older.receive(seal_from(Party::host, test_room.key, "\x02 anything"));
  CHECK(older.peer->rebuff(two.now) == Rebuff::newer);
}

TEST_CASE("terms that the game cannot be played on are refused before the code is spent") {
  WatchedGame game("connect4");
  const auto terms =
      GENERATE(GameTerms{.options = {{"hello", "child"}}}, GameTerms{.start = "hello"},
               GameTerms{.clocks = {{SeatClock{0s}, SeatClock{1s}}}});
  const Instant now = noon;
  Side guest(game, now, guests_docket());
  const Parcel offer{.sender = Credentials({1}).public_key(), .offer = Offer{terms, noon + 1h}};
  guest.receive(seal_from(Party::host, test_room.key, packed(offer)));
  CHECK(guest.refusal == "Connect4 cannot be played here as it was set up.");
  CHECK(guest.parcel.empty());
}

TEST_CASE("a friend can add only their own deeds, and only lawful ones") {
  AtConnect4 two("444444", timed_connect4());
  const Journal before = two.guest.peer->docket().journal;
  const Deed lawful{.text = "1", .left = 1s, .by = Party::host, .ply = 6};
  const auto changed = [&](auto Deed::*field, auto value) {
    Deed deed = lawful;
    deed.*field = value;
    return deed;
  };
  const std::vector<Chain> fouls = {
      {changed(&Deed::text, "4")},
      {changed(&Deed::text, "hello")},
      {changed(&Deed::left, 1h)},
      {changed(&Deed::ply, 5U)},
      {changed(&Deed::kind, claim)},
      {changed(&Deed::kind, grant)},
      {changed(&Deed::kind, lot)},
      {lawful, changed(&Deed::ply, 7U)},
      {lawful, {.text = "1", .by = Party::guest, .ply = 7}},
      {{.kind = resign, .by = Party::guest, .ply = 6}},
  };
  for (const Chain& foul : fouls) {
    Journal journal = before;
    journal.chain.insert(journal.chain.end(), foul.begin(), foul.end());
    two.guest.receive(made_up(two.host, journal));
    CHECK(two.guest.peer->fouled());
    CHECK(two.guest.peer->docket().journal == before);
  }
  two.guest.receive(made_up(two.host, {1, before.chain}));
  CHECK(two.guest.peer->docket().journal == before);

  Journal fair = before;
  fair.chain.push_back(lawful);
  two.guest.receive(made_up(two.host, fair));
  CHECK_FALSE(two.guest.peer->fouled());
  CHECK(two.guest.moves().size() == 7);

  // Nor can a move that has arrived be changed, or dropped.
  Journal other = fair;
  other.chain.back().text = "2";
  two.guest.receive(made_up(two.host, other));
  two.guest.receive(made_up(two.host, before));
  CHECK(two.guest.peer->docket().journal == fair);
}

TEST_CASE("a replayed parcel neither changes the game nor passes for the friend") {
  AtConnect4 two("4");
  const std::string old = two.guest.parcel;
  two.play("55");
  two.host.peer->lose(Via::direct);
  two.host.receive(old);
  two.host.receive(two.guest.parcel);
  two.host.receive(two.host.parcel);
  CHECK(two.host.moves() == Moves{"4", "5", "5"});
  CHECK_FALSE(two.host.peer->friend_is_here());
  two.settle();
  CHECK(two.host.peer->friend_is_here());
}

TEST_CASE("deeds that cross are settled alike on both sides") {
  SECTION("a resignation stands after the move that crossed it") {
    AtConnect4 two("12");
    two.guest.act({resign});
    two.host.move("3");
    two.settle();
    CHECK(two.guest.moves() == Moves{"1", "2", "3"});
    CHECK(two.guest.ending() == match::Ending::resigned_by(Seat::second));
  }
  SECTION("unless that move won") {
    AtConnect4 two("121212");
    two.guest.act({resign});
    two.host.move("1");
    two.settle();
    CHECK(two.guest.ending()->reason == "four in a row");
  }
  SECTION("two offers of a draw are an agreement") {
    AtConnect4 two("12");
    two.host.act({ask, Wish::draw});
    two.guest.act({ask, Wish::draw});
    two.settle();
    CHECK(two.host.ending() == match::Ending::agreed());
  }
  SECTION("an offer that was accepted beats the move that followed it") {
    AtConnect4 two("121212");
    two.host.act({ask, Wish::draw});
    two.settle();
    two.host.move("1");
    two.guest.act({grant, Wish::draw});
    two.settle();
    CHECK(two.host.ending() == match::Ending::agreed());
    CHECK(two.host.moves().size() == 6);
  }
  SECTION("an offer lapses when the other has moved") {
    AtConnect4 two("12");
    two.guest.act({ask, Wish::draw});
    two.host.move("3");
    two.settle();
    CHECK_FALSE(two.host.state().asking());
  }
  SECTION("of two claims on time the earlier stands") {
    AtConnect4 two("121212", timed_connect4());
    two.host.move("3");
    two.host.act({claim});
    two.guest.act({claim});
    two.settle();
    CHECK(two.host.ending() == match::Ending::out_of_time(Seat::first));
    CHECK(two.host.moves().size() == 6);
  }
}

TEST_CASE("undo needs the friend's yes, and goes back to the asker's last move") {
  AtConnect4 two("1234");
  two.host.act({ask, Wish::undo});
  two.settle();
  CHECK(two.guest.peer->docket().outlook == Outlook::asked);
  two.guest.act({refuse, Wish::undo});
  two.settle();
  two.host.act({ask, Wish::undo});
  CHECK(two.host.refusal == "You have asked that already.");
  CHECK(two.host.moves().size() == 4);

  two.play("56");
  two.host.act({ask, Wish::undo});
  two.settle();
  two.guest.act({grant, Wish::undo});
  two.settle();
  CHECK(two.host.moves() == Moves{"1", "2", "3", "4"});
}

TEST_CASE("a rematch swaps the seats, and a side that missed it catches up") {
  AtConnect4 two("121212");
  const Docket backup = two.guest.peer->docket();
  two.play("1");
  CHECK(two.host.peer->all_said());
  two.host.act({ask, Wish::rematch});
  two.guest.act({ask, Wish::rematch});
  two.settle();
  CHECK(two.guest.state().seat_of(Party::guest) == Seat::first);
  two.play("7");

  two.guest.rounds.clear();
  two.guest.restart(backup);
  two.settle();
  CHECK(two.guest.moves() == Moves{"7"});
  CHECK(two.guest.rounds.at(0).match().verdict() == Verdict::first);
}

TEST_CASE("a side whose save was put back takes its own moves from the friend") {
  AtConnect4 two("12");
  const Docket backup = two.host.peer->docket();
  two.play(GENERATE("3", "34", "345"));
  const Moves played = two.guest.moves();
  two.host.restart(backup);
  two.host.move("7");
  two.settle();
  CHECK(two.host.moves() == played);
}

TEST_CASE("clocks run on while a player is away, and a fallen flag ends the game") {
  AtConnect4 two("", timed_connect4());
  two.now += 1h;
  two.play("1");
  two.now += 5s;
  two.play("2");
  two.now += 10s;
  two.host.move("3");
  CHECK(two.host.peer->left(Party::host, two.now) == 54s);
  CHECK(two.host.peer->left(Party::guest, two.now) == 25s);

  // The guest first hears of that move 20 s later.
  two.now += 20s;
  two.guest.restart(two.guest.peer->docket());
  two.settle();
  CHECK(two.guest.peer->left(Party::guest, two.now) == 5s);
  two.now += 5s;
  two.guest.move("4");
  two.settle();
  CHECK(two.host.ending() == match::Ending::out_of_time(Seat::second));
  CHECK(two.host.moves().size() == 3);
}

TEST_CASE("a roll needs both sides, and neither can choose it") {
  WatchedGame game = test_game("tabletop/race");
  Friends two(game, {"race"});
  two.guest.receive(two.host.parcel);
  CHECK(two.guest.moves().empty());
  CHECK(two.guest.state().awaited() == Party::host);

  // The host has seen the guest's share by now, and would like another of its own.
  two.host.receive(two.guest.parcel);
  Journal cheat = two.host.peer->docket().journal;
  cheat.chain.back().text[0] ^= 1;
  two.guest.receive(made_up(two.host, cheat));
  CHECK(two.guest.peer->fouled());
  REQUIRE(two.talk());
  CHECK(two.guest.moves().size() == 1);

  // Three rolls in four are a 1.
  std::map<std::string, int> rolls;
  while (rolls["1"] + rolls["3"] < 400) {
    Side& mover = two.host.state().awaited() == Party::host ? two.host : two.guest;
    if (two.host.ending()) {
      for (Side* side : {&two.host, &two.guest}) side->act({ask, Wish::rematch});
    } else {
      ++rolls[mover.moves().back()];
      mover.move("creep");
    }
    REQUIRE(two.talk());
  }
  CHECK(std::abs(rolls["3"] - 100) < 30);
}

TEST_CASE("a random start comes from both sides") {
  WatchedGame game("chess");
  const Instant now = noon;
  std::set<std::string> starts;
  for (unsigned char secret = 2; secret < 8; ++secret) {
    Side host(game, now, hosts_docket({"chess", game.info().rules_version, {{"variant", "960"}}}));
    Side guest(game, now, guests_docket(secret));
    host.move("a2a3");
    CHECK(host.moves().empty());
    guest.receive(host.parcel);
    host.receive(guest.parcel);
    guest.receive(host.parcel);
    REQUIRE_FALSE(guest.state().deal_due());
    CHECK(guest.state().match().line() == host.state().match().line());
    starts.insert(guest.state().match().status().position);
  }
  CHECK(starts.size() > 4);
}

}  // namespace parlor::test
