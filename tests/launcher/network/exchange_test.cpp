// Network games as profiles keep them, over real sockets on loopback.
#include "play/network/exchange.hpp"

#include "launcher/play/parlour.hpp"
#include "network/links/sockets.hpp"
#include "play/network/dockets.hpp"
#include "play/network/visit.hpp"
#include "profiles/storage/archive.hpp"

namespace parlor::test {
namespace {

using namespace play;
using network::Deed;
using network::Outlook;

struct Abode : Parlour {
  explicit Abode(const std::string& name, const std::string& game = "connect4") : Parlour(game) {
    profile = profiles::testing::must(store.open(store.create(name)->id));
    now = profiles::testing::monday_noon();
    log_in();
  }

  void log_in() { exchange.emplace(room(), network::socket_switchboard(post.mailbox)); }
  void log_out() {
    visit.reset();
    exchange.reset();
  }
  void open(const Approach& approach) { visit.emplace(exchange->open(approach)); }

  /// A frame.
  void step() {
    post.mailbox.deliver();
    if (exchange) exchange->update();
    if (visit) visit->update(Motion::at_rest);
  }

  Correspondence& game() { return visit->correspondence(); }
  std::size_t plies() const { return visit && visit->seated() ? visit->match().played() : 0; }
  bool over() const { return visit->seated() && visit->match().over(); }
  bool connected() const { return visit->seated() && visit->attendance() == Attendance::connected; }
  std::optional<Obstacle::Kind> obstacle() {
    return game().obstacle() ? std::optional(game().obstacle()->kind) : std::nullopt;
  }
  profiles::Score score() const { return profile->record("connect4").network; }

  std::optional<Exchange> exchange;
  std::optional<Visit> visit;
};

struct TwoAbodes {
  explicit TwoAbodes(const std::string& guests_game = "connect4") : guest("Mia", guests_game) {
    host.open(Hosting{.spot = {"connect4"}, .ways = network::Ways{.direct = {{"127.0.0.1", 0}}}});
    until([&] { return host.game().hookup() != nullptr && host.game().hookup()->address(); });
    code = host.game().code();
    ways.direct = host.game().hookup()->address();
    host.game().redirect(ways);
  }

  void join() { guest.open(Joining{{*network::Code::read(code)}, ways}); }

  void until(const std::function<bool()>& holds) {
    REQUIRE(eventually([&] {
      host.step();
      guest.step();
      return holds();
    }));
  }

  void play(const std::string& columns) {
    until([&] { return host.connected() && guest.connected(); });
    for (const char column : columns) {
      const std::size_t before = host.plies();
      (host.visit->bar_to_moving() ? guest : host).visit->move({column});
      until([&] { return host.plies() > before && guest.plies() > before; });
    }
  }

  Abode host{"Ana"};
  Abode guest;
  std::string code;
  network::Ways ways;
};

}  // namespace

TEST_CASE("both profiles save every move, and count the result once, under network") {
  TwoAbodes two;
  two.join();
  two.play("121");
  const auto saved = two.guest.profile->games_at_tables();
  REQUIRE(saved.size() == 1);
  CHECK(saved[0]->moves == Moves{"1", "2", "1"});
  CHECK(saved[0]->players == std::array<std::string, 2>{"Ana", "Mia"});
  CHECK_FALSE(game_to_resume(*two.guest.profile, "connect4"));
  CHECK(open_dockets(*two.guest.profile).at(0).outlook == Outlook::own_move);
  CHECK(open_dockets(*two.host.profile).at(0).outlook == Outlook::friends_move);

  two.play("2121");
  two.until([&] { return open_dockets(*two.host.profile).empty(); });
  two.guest.log_out();
  two.guest.log_in();
  two.join();
  two.until([&] { return two.guest.over(); });
  CHECK(two.host.score() == profiles::Score{1, 0, 0});
  CHECK(two.guest.score() == profiles::Score{0, 1, 0});
  CHECK(two.guest.profile->record("connect4").two_players.games() == 0);
  CHECK(two.guest.profile->history().size() == 1);
}

TEST_CASE("a result that a crossing deed changes is replaced, and not counted twice") {
  TwoAbodes two;
  two.join();
  two.play("121212");
  two.host.visit->ask(network::Wish::draw);
  two.until([&] { return two.guest.visit->asked().has_value(); });
  two.host.visit->move("1");
  two.guest.visit->answer(network::Wish::draw, true);
  CHECK(two.host.score() == profiles::Score{1, 0, 0});

  two.until([&] { return two.host.plies() == 6; });
  CHECK(two.host.score() == profiles::Score{0, 0, 1});
  CHECK(two.guest.score() == profiles::Score{0, 0, 1});
  two.host.profile->flush();
  const auto read_again =
      profiles::testing::must(two.host.store.inspect(two.host.profile->info().id));
  CHECK(read_again->tally().total() == profiles::Score{0, 0, 1});
  CHECK(read_again->history().find().size() == 1);
}

TEST_CASE("an export has the game but not its keys, and the copy keeps the game as unfinished") {
  TwoAbodes two;
  two.host.profile->set_network_settings({"example.org:1883", "ana", "open sesame"});
  two.join();
  two.play("12");
  const network::Docket docket = two.host.game().peer()->docket();
  const std::string exported = profiles::encode(two.host.profile->bundle());
  for (const std::string_view secret :
       {network::view_of(docket.secret), network::view_of(docket.room.key),
        std::string_view(two.code), std::string_view("open sesame")}) {
    CHECK(exported.find(secret) == std::string::npos);
  }
  Abode elsewhere("Copy");
  elsewhere.profile->absorb(two.host.profile->bundle());
  elsewhere.log_in();
  REQUIRE(elsewhere.profile->history().size() == 1);
  CHECK(elsewhere.profile->history().summary(0).particulars.ending ==
        profiles::EndingKind::unfinished);
  CHECK(elsewhere.score().games() == 0);
}

TEST_CASE("a guest without the game is told, spends no code, and can go on once it is added") {
  TwoAbodes two("othello");
  two.join();
  two.until([&] { return two.guest.obstacle() == Obstacle::Kind::missing_game; });
  CHECK_FALSE(two.host.game().peer()->paired());
  two.guest.install("connect4", bytes_of(built_game("plugins/connect4")));
  two.play("4");
}

TEST_CASE("a guest with other rules is told, and spends no code") {
  TwoAbodes two;
  network::Docket docket = two.host.game().peer()->docket();
  ++docket.terms->rules_version;
  const auto switchboard = network::socket_switchboard(two.host.post.mailbox);
  two.host.log_out();
  const auto ignore = [](const auto&...) {};
  const auto link = switchboard->open(
      network::Via::direct, {.room = docket.room, .ways = two.ways},
      {[](auto&) { FAIL("The guest answered"); }, ignore, ignore, ignore, ignore});
  const network::Parcel offer{.sender = network::Credentials(docket.secret).public_key(),
                              .offer = network::Offer{*docket.terms, docket.expires}};
  link->post(seal_from(network::Party::host, docket.room.key, packed(offer)));
  two.join();
  two.until([&] { return two.guest.obstacle() == Obstacle::Kind::other_rules; });
  CHECK(two.guest.profile->network_book().entries.empty());
}

TEST_CASE("a profile with limits has no link without the guardian's leave") {
  TwoAbodes two;
  const profiles::Guardian guardian = two.guest.store.guardian();
  const profiles::Approval approval = *guardian.set_pin("2468");
  const auto allow = [&](bool network) {
    profiles::Limits limits{.allowance = std::chrono::hours(1)};
    limits.set_network(network);
    REQUIRE(guardian.set_limits(two.guest.profile->info().id, limits, approval));
    two.guest.profile->refresh();
  };
  allow(false);
  two.join();
  two.until([&] { return two.guest.game().peer() != nullptr; });
  CHECK(two.guest.obstacle() == Obstacle::Kind::no_leave);
  CHECK(two.guest.game().hookup() == nullptr);
  allow(true);
  two.play("4");
  allow(false);
  two.until([&] { return two.host.visit->attendance() == Attendance::away; });
}

TEST_CASE("games connect at login only if that is chosen, and then bring their news") {
  TwoAbodes two;
  two.join();
  two.play("12");
  two.guest.log_out();
  two.host.visit->move("3");
  two.guest.log_in();
  two.guest.step();
  CHECK_FALSE(two.guest.exchange->due());
  CHECK(open_dockets(*two.guest.profile).at(0).outlook == Outlook::friends_move);

  two.guest.profile->set_network_settings({.connects_at_login = true});
  two.guest.log_in();
  two.until([&] { return open_dockets(*two.guest.profile).at(0).outlook == Outlook::own_move; });
  CHECK(two.guest.exchange->take_news().size() == 1);
  CHECK(two.host.visit->attendance() == Attendance::away);

  two.guest.exchange->remove(two.code);
  CHECK(open_dockets(*two.guest.profile).empty());
  CHECK(two.guest.profile->history().game(0)->moves == Moves{"1", "2", "3"});
}

TEST_CASE("a friend's name is shown only if a profile could have it") {
  CHECK(friends_name({.friends_name = " {name} <b>%s "}) == "{name} <b>%s");
  for (const std::string& name : {std::string("Mia\x1b[2J"), std::string("\xff\xfe"),
                                  std::string(25, 'a'), std::string("a\nb")}) {
    CHECK(friends_name({.friends_name = name}).empty());
  }
}

}  // namespace parlor::test
