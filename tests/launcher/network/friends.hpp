// Peers in one process, with the parcels between them in the test's hands.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "network/invitation.hpp"
#include "network/peer.hpp"

namespace parlor::test {

using namespace network;

inline const Instant noon{std::chrono::sys_days{std::chrono::year{2026} / 3 / 2} +
                          std::chrono::hours{12}};
inline const RoomKeys test_room{{1, 2, 3}, {4, 5, 6}};

inline Docket hosts_docket(GameTerms terms) {
  return {.party = Party::host,
          .room = test_room,
          .secret = {1},
          .own_name = "Ana",
          .terms = std::move(terms),
          .expires = noon + invitation_life};
}

inline Docket guests_docket(unsigned char secret = 2) {
  return {.party = Party::guest, .room = test_room, .secret = {secret}, .own_name = "Mia"};
}

/// One person's Parlor.
struct Side {
  Side(plugin::Game& rules, const Instant& clock, const Docket& docket) : game(rules), now(clock) {
    restart(docket);
  }

  /// As after a crash that left this on the disk.
  void restart(const Docket& docket) {
    rounds.erase(rounds.upper_bound(docket.journal.round), rounds.end());
    peer = std::make_unique<Peer>(unpacked<Docket>(packed(docket)).value());
    peer->set_at_table(true);
    think();
  }

  void think() {
    while (const Deliberation deliberation = peer->deliberation(now)) {
      Decision decision = deliberation(game);
      if (decision.refusal) refusal = decision.refusal->reason;
      if (const auto unfit = peer->adopt(std::move(decision), now)) {
        refusal = unfit->reason;
        return;
      }
      for (const Reckoning& closed : peer->take_closed())
        rounds.insert_or_assign(closed.round(), closed);
      rounds.insert_or_assign(state().round(), state());
    }
    if (auto sealed = peer->take_parcel(now)) {
      parcel = std::move(*sealed);
      unsent = true;
    }
  }

  void receive(const std::string& sealed) {
    if (const auto opened = opened_parcel(test_room, opposite(party()), sealed)) {
      peer->hear(*opened, Via::direct, now);
    }
    think();
  }

  void act(Deed deed) {
    refusal.clear();
    peer->intend(std::move(deed), now);
    think();
  }
  void move(std::string name) { act({.text = std::move(name)}); }

  Party party() const { return peer->docket().party; }
  const Reckoning& state() const { return *peer->reckoning(); }
  const std::vector<std::string>& moves() const { return state().match().line().moves; }
  std::optional<match::Ending> ending() const { return state().match().ending(); }

  plugin::Game& game;
  const Instant& now;
  std::unique_ptr<Peer> peer;
  std::string parcel;  ///< The one that is out.
  bool unsent = false;
  std::string refusal;
  std::map<std::uint32_t, Reckoning> rounds;  ///< As each was last known.
};

struct Friends {
  Friends(plugin::Game& game, GameTerms terms)
      : Friends(game, hosts_docket(std::move(terms)), guests_docket(), noon) {}
  Friends(plugin::Game& game, const Docket& hosts, const Docket& guests, Instant start)
      : now(start), host(game, now, hosts), guest(game, now, guests) {}

  /// Over a faultless link, until neither has more to say. False if they never stop.
  bool talk() {
    for (int parcels = 0; host.unsent || guest.unsent; ++parcels) {
      if (parcels == 1000) return false;
      if (std::exchange(host.unsent, false)) guest.receive(host.parcel);
      if (std::exchange(guest.unsent, false)) host.receive(guest.parcel);
    }
    return true;
  }

  Instant now;
  Side host;
  Side guest;
};

}  // namespace parlor::test
