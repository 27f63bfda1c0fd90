// Games over a link that loses, repeats and reorders, between Parlors that keep being killed.
#include <deque>
#include <numeric>

#include <parlor/random.hpp>

#include "launcher/match/watched_game.hpp"
#include "launcher/network/friends.hpp"

namespace parlor::test {
namespace {

class Mayhem {
 public:
  Mayhem(plugin::Game& game, const GameTerms& terms, std::uint64_t seed)
      : two_(game, terms), random_(seed) {}

  int kills = 0;

  /// Until there have been that many kills. Then the link mends, and the last game is played out.
  void run(int wanted_kills) {
    while (kills < wanted_kills) {
      two_.now += Span(random_.below(400));
      End& end = ends_[random_.below(2)];
      const std::size_t event = random_.below(100);
      if (event < 5) {
        kill(end);
      } else if (event < 10) {
        reconnect(end);
      } else if (event < 45) {
        act(end.side);
      } else {
        deliver(end);
      }
      post(end);
    }
    for (End& end : ends_) reconnect(end);
    REQUIRE(two_.talk());
    for (int turns = 0; !two_.host.ending(); ++turns) {
      REQUIRE(turns < 1000);
      for (End& end : ends_) play_any(end.side);
      REQUIRE(two_.talk());
    }
  }

  const Friends& friends() const { return two_; }

 private:
  struct End {
    Side& side;
    std::deque<std::string> inbox;
    std::deque<Docket> writes;  ///< The latest few, of which all but the first may be lost.
  };

  End& across(const End& end) { return ends_[&end == ends_.data() ? 1 : 0]; }

  void post(End& end) {
    if (end.side.peer->take_change()) end.writes.push_back(end.side.peer->docket());
    if (end.writes.size() > 3) end.writes.pop_front();
    if (!std::exchange(end.side.unsent, false) || random_.below(100) < 20) return;
    std::deque<std::string>& inbox = across(end).inbox;
    inbox.push_back(end.side.parcel);
    if (inbox.size() > 6) inbox.erase(inbox.begin() + static_cast<int>(random_.below(6)));
  }

  void deliver(End& end) {
    if (end.inbox.empty()) return;
    const auto parcel = end.inbox.begin() + static_cast<int>(random_.below(end.inbox.size()));
    end.side.receive(*parcel);
    if (random_.below(100) >= 20) end.inbox.erase(parcel);
  }

  void reconnect(End& end) {
    end.side.peer->lose(Via::direct);
    end.side.think();
  }

  void kill(End& end) {
    if (end.writes.empty()) return;
    ++kills;
    end.writes.resize(1 + random_.below(end.writes.size()));
    end.side.restart(end.writes.back());
  }

  void play_any(Side& side) {
    if (side.state().awaited() != side.party() || side.state().chance_due()) return;
    side.move(random_.pick(side.state().match().status().legal));
  }

  void act(Side& side) {
    using enum Deed::Kind;
    if (side.peer->reckoning() == nullptr) return;
    const Reckoning& state = side.state();
    const auto falls = side.peer->flag_falls();
    const std::size_t whim = random_.below(100);
    if (state.asking() && state.asking()->by != side.party() && whim < 60) {
      const bool agrees = state.asking()->wish == Wish::rematch || whim < 20;
      side.act({agrees ? grant : refuse, state.asking()->wish});
    } else if (side.ending()) {
      side.act({ask, Wish::rematch});
    } else if (falls && two_.now > *falls) {
      side.act({claim});
    } else if (whim >= 93 && side.peer->paired()) {
      side.act(whim == 99 ? Deed{resign} : Deed{ask, whim < 96 ? Wish::draw : Wish::undo});
    } else {
      play_any(side);
    }
  }

  Friends two_;
  std::array<End, 2> ends_{End{two_.host}, End{two_.guest}};
  Random random_;
};

void suffer(const std::vector<std::uint64_t>& seeds) {
  WatchedGame connect4("connect4");
  WatchedGame othello("othello");
  WatchedGame race = test_game("tabletop/race");
  const std::array clocks = {SeatClock{Span(15'000), Span(1000)}, SeatClock{Span(25'000)}};
  std::map<std::string, int> endings;
  int kills = 0;
  for (const std::uint64_t seed : seeds) {
    WatchedGame& game = seed % 5 == 4 ? othello : seed % 5 < 2 ? connect4 : race;
    GameTerms terms{game.info().id, game.info().rules_version};
    if (seed % 2 == 1) terms.clocks = clocks;
    Mayhem mayhem(game, terms, seed);
    INFO("seed " << seed);
    mayhem.run(50);
    kills += mayhem.kills;
    const auto& [now, host, guest] = mayhem.friends();
    REQUIRE(host.rounds.size() == guest.rounds.size());
    for (const auto& [round, ours] : host.rounds) {
      INFO("round " << round);
      const Reckoning& theirs = guest.rounds.at(round);
      REQUIRE(ours.match().over());
      REQUIRE(ours.match().line() == theirs.match().line());
      REQUIRE(ours.match().ending() == theirs.match().ending());
      REQUIRE(ours.readings() == theirs.readings());
      ++endings[ours.match().ending()->called() ? ours.match().ending()->reason : "rules"];
    }
  }
  CHECK(kills >= 1000);
  for (const char* way : {"rules", "resignation", "agreement", "time"}) {
    INFO(way);
    CHECK(endings[way] > 0);
  }
}

std::vector<std::uint64_t> seeds_below(std::size_t limit) {
  std::vector<std::uint64_t> seeds(limit);
  std::iota(seeds.begin(), seeds.end(), 0);
  return seeds;
}

}  // namespace

TEST_CASE("a thousand kills on a bad link leave every game the same on both sides") {
  std::vector<std::uint64_t> seeds = seeds_below(20);
  seeds.push_back(134);  // The guest loses its save, and closes a round again in another way.
  suffer(seeds);
}

TEST_CASE("so do fifty thousand", "[.]") { suffer(seeds_below(1000)); }

}  // namespace parlor::test
