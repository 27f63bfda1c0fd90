#include "play/network/exchange.hpp"

#include <algorithm>

#include "base/sooner.hpp"
#include "play/network/dockets.hpp"

namespace parlor::play {

using network::Outlook;

Exchange::Exchange(const Room& room, std::unique_ptr<network::Switchboard> switchboard)
    : room_(room), switchboard_(std::move(switchboard)) {
  shelve_strays(room_.profile);
  if (!room_.profile.network_book().settings.connects_at_login) return;
  for (const network::Docket& docket : open_dockets(room_.profile)) open(Reopening{docket.code});
}

Exchange::~Exchange() {
  for (const Opened& opened : open_) opened.correspondence->hang_up();
}

std::shared_ptr<Correspondence> Exchange::open(const Approach& approach) {
  std::string code;
  std::optional<network::Ways> ways;
  if (const auto* reopening = std::get_if<Reopening>(&approach)) {
    code = reopening->code;
    ways = reopening->ways;
  } else if (const auto* joining = std::get_if<Joining>(&approach)) {
    const auto& [typed, broker] = joining->invitation;
    code = typed.text();
    ways = joining->ways || !broker ? joining->ways : network::Ways{true, {}, broker};
  }
  const auto known =
      std::ranges::find(open_, code, [](auto& it) { return it.correspondence->code(); });
  auto opened = known != open_.end() ? known->correspondence
                                     : open_
                                           .emplace_back(Opened{std::make_shared<Correspondence>(
                                               room_, *switchboard_, approach)})
                                           .correspondence;
  if (ways) opened->redirect(*ways);
  return opened;
}

void Exchange::remove(const std::string& code) {
  std::erase_if(open_, [&](const Opened& opened) {
    if (opened.correspondence->code() != code) return false;
    opened.correspondence->hang_up(true);
    return true;
  });
  discard_docket(room_.profile, code);
}

void Exchange::update() {
  for (Opened& opened : open_) tend(opened);
  std::erase_if(open_, [&](const Opened& opened) { return close_if_idle(*opened.correspondence); });
}

void Exchange::tend(Opened& opened) {
  Correspondence& correspondence = *opened.correspondence;
  const network::Peer* peer = correspondence.peer();
  if (!opened.outlook && peer != nullptr) opened.outlook = peer->docket().outlook;
  correspondence.update();
  if (peer == nullptr) return;
  const Outlook now = peer->docket().outlook;
  const Outlook before = std::exchange(opened.outlook, now).value();
  const bool needs_player = now == Outlook::own_move || now == Outlook::asked ||
                            (now == Outlook::done && before != Outlook::unseen);
  if (now != before && needs_player && !correspondence.at_table()) news_.push_back(peer->docket());
}

bool Exchange::close_if_idle(Correspondence& correspondence) {
  if (correspondence.at_table() || correspondence.busy()) return false;
  const network::Peer* peer = correspondence.peer();
  const bool goes_on = peer != nullptr && correspondence.reckoning() != nullptr &&
                       !correspondence.obstacle() && peer->docket().outlook != Outlook::done;
  if (goes_on) return false;
  correspondence.hang_up();
  return true;
}

std::optional<std::chrono::steady_clock::time_point> Exchange::due() const {
  std::optional<std::chrono::steady_clock::time_point> first;
  for (const Opened& opened : open_) first = base::sooner(first, opened.correspondence->due());
  return first;
}

bool Exchange::busy() const {
  return std::ranges::any_of(open_, [](auto& opened) { return opened.correspondence->busy(); });
}

}  // namespace parlor::play
