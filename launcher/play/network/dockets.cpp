#include "play/network/dockets.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "network/messages.hpp"
#include "play/ledger.hpp"
#include "profiles/household/names.hpp"

namespace parlor::play {
namespace {

using network::Docket;

/// The one that changed last first. One from a later release is left out, and left as it is.
std::vector<Docket> all_dockets(const profiles::Profile& profile) {
  std::multimap<std::uint64_t, Docket, std::greater<>> by_edition;
  for (const auto& [code, entry] : profile.network_book().entries) {
    auto docket = find_docket(profile, code);
    if (docket) by_edition.emplace(entry.edition, std::move(*docket));
  }
  std::vector<Docket> all;
  all.reserve(by_edition.size());
  for (auto& [edition, docket] : by_edition) all.push_back(std::move(docket));
  return all;
}

bool is_done(const Docket& docket) { return docket.outlook == network::Outlook::done; }

}  // namespace

std::vector<Docket> open_dockets(const profiles::Profile& profile) {
  std::vector<Docket> open = all_dockets(profile);
  std::erase_if(open, is_done);
  return open;
}

std::optional<Docket> find_docket(const profiles::Profile& profile, std::string_view code) {
  const auto& entries = profile.network_book().entries;
  const auto found = entries.find(code);
  if (found == entries.end()) return std::nullopt;
  auto docket = network::unpacked<Docket>(found->second.docket);
  return docket && docket->terms && docket->code == code ? docket : std::nullopt;
}

Approach resuming_or(const Hosting& hosting, const profiles::Profile& profile,
                     network::Instant now) {
  for (const Docket& docket : open_dockets(profile)) {
    const bool lapsed = !docket.friends_key && now >= docket.expires;
    if (docket.party == network::Party::host && docket.terms->game == hosting.spot.game &&
        !lapsed && docket.outlook != network::Outlook::unseen) {
      return Reopening{docket.code, hosting.ways};
    }
  }
  return hosting;
}

void keep_docket(profiles::Profile& profile, const Docket& docket) {
  constexpr int most_done = 4;
  profile.keep_docket(docket.code, network::packed(docket));
  if (!is_done(docket)) return;
  int done = 0;
  for (const Docket& kept : all_dockets(profile)) {
    if (is_done(kept) && ++done > most_done) profile.keep_docket(kept.code, {});
  }
}

void discard_docket(profiles::Profile& profile, const std::string& code) {
  if (!find_docket(profile, code)) return;
  profile.keep_docket(code, {});
  shelve_strays(profile);
}

void shelve_strays(profiles::Profile& profile) {
  std::vector<profiles::SavedGame> games;
  for (const profiles::SavedGame* game : profile.games_at_tables()) {
    if (game->over_network() && is_under_way(*game)) games.push_back(*game);
  }
  if (games.empty()) return;
  std::set<profiles::Occupant> friends;
  for (const Docket& docket : all_dockets(profile)) friends.insert(friend_in(docket));
  for (profiles::SavedGame& game : games) {
    if (!friends.contains(game.opponent())) Ledger(profile).give_up({std::move(game)});
  }
}

profiles::Occupant friend_in(const Docket& docket) {
  return {profiles::Occupant::Kind::network_friend,
          network::alias_of(docket.friends_key.value_or(network::PublicKey{}))};
}

std::string friends_name(const Docket& docket) {
  const auto name = profiles::tidy_name(docket.friends_name);
  return name ? *name : "";
}

std::optional<network::BrokerLogin> broker_login(const profiles::Profile& profile) {
  const profiles::NetworkSettings& settings = profile.network_book().settings;
  const auto broker = network::read_broker(settings.broker);
  if (!broker) return std::nullopt;
  return network::BrokerLogin{*broker, settings.user, settings.password};
}

}  // namespace parlor::play
