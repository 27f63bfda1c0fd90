#include "play/network/correspondence.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/sooner.hpp"
#include "play/network/dockets.hpp"

namespace parlor::play {
namespace {

using network::Party;

network::Ways usual_ways(const profiles::Profile& profile,
                         const std::optional<network::Endpoint>& invited_to = {}) {
  const auto login = broker_login(profile);
  return {.nearby = true, .broker = invited_to || !login ? invited_to : login->broker};
}

Obstacle::Kind obstacle_of(network::Rebuff rebuff) {
  if (rebuff == network::Rebuff::spent) return Obstacle::Kind::spent;
  return rebuff == network::Rebuff::expired ? Obstacle::Kind::expired : Obstacle::Kind::newer;
}

/// It comes from the host, and is to be looked up and shown.
bool is_game_id(std::string_view id) {
  constexpr std::size_t longest = 32;
  return !id.empty() && id.size() <= longest &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == id.npos;
}

}  // namespace

Correspondence::Correspondence(const Room& room, network::Switchboard& switchboard,
                               const Approach& approach)
    : room_(room), switchboard_(switchboard) {
  if (const auto* hosting = std::get_if<Hosting>(&approach)) {
    code_ = network::Code::random().text();
    hosting_ = *hosting;
    begin_anew(Party::host, hosting->ways.value_or(usual_ways(room.profile)));
    return;
  }
  const auto* joining = std::get_if<Joining>(&approach);
  code_ = joining != nullptr ? joining->invitation.code.text() : std::get<Reopening>(approach).code;
  if (auto docket = find_docket(room.profile, code_)) {
    peer_.emplace(std::move(*docket));
    stored_ = true;
  } else if (joining != nullptr) {
    begin_anew(Party::guest,
               joining->ways.value_or(usual_ways(room.profile, joining->invitation.broker)));
  } else {
    setback_ = {.cause = tr("That game is no longer here.")};
  }
}

void Correspondence::begin_anew(Party party, const network::Ways& ways) {
  if (open_dockets(room_.profile).size() >= most_network_games) {
    setback_ = {.cause =
                    tr("You have {games} network games already. Finish one, or remove one from "
                       "Home.",
                       arg<"games">(most_network_games))};
    return;
  }
  network::Docket docket{.party = party,
                         .code = code_,
                         .secret = network::random_bytes<sizeof(network::Secret)>(),
                         .ways = ways,
                         .own_name = room_.profile.name(),
                         .expires = now() + network::invitation_life};
  preparing_ = true;
  worker_.run([this, docket](const base::Job& job) {
    job.post([this, docket, keys = network::RoomKeys::stretched_from(docket.code)] {
      preparing_ = false;
      if (!keys) {
        setback_ = {.cause = tr("There is not enough memory to work out the code's key.")};
        return;
      }
      network::Docket keyed = docket;
      keyed.room = *keys;
      peer_.emplace(std::move(keyed));
    });
  });
}

std::string Correspondence::game() const {
  if (hosting_) return hosting_->spot.game;
  const bool told = peer_ && peer_->docket().terms && is_game_id(peer_->docket().terms->game);
  return told ? peer_->docket().terms->game : "";
}

void Correspondence::update() {
  try {
    if (!game().empty() && room_.profile.limits().allow_network()) follow_file();
    desk_.carry_on();
    obstacle_ = find_obstacle();
    if (!obstacle_) deliberate();
  } catch (const plugin::Failure& failure) {
    fail(failure.what());
  }
  // A game that nobody is looking at needs no process between moves.
  if (has_host_ && !at_table_ && !desk_.waiting()) clear_desk();
  obstacle_ = find_obstacle();
  if (obstacle_) return hookup_.reset();
  if (!peer_) return;
  connect();
  save();
}

std::optional<Obstacle> Correspondence::find_obstacle() {
  if (!room_.profile.limits().allow_network()) return Obstacle{Obstacle::Kind::no_leave};
  if (const auto rebuff = peer_ ? peer_->rebuff(now()) : std::nullopt) {
    return Obstacle{obstacle_of(*rebuff)};
  }
  if (setback_ || !peer_ || !peer_->docket().terms) return setback_;
  if (game().empty()) return Obstacle{Obstacle::Kind::missing_game};
  if (info() != nullptr && info()->rules_version != peer_->docket().terms->rules_version) {
    return Obstacle{Obstacle::Kind::other_rules};
  }
  // A code is not spent on a game that may not be played.
  const auto allowed =
      stored_ ? Result<profiles::Done>(profiles::Done{}) : room_.profile.may_play(game());
  return allowed ? std::nullopt : std::optional(Obstacle{.cause = allowed.reason()});
}

void Correspondence::follow_file() {
  const plugin::Entry* entry = room_.games.find(game());
  // The first load may have been quicker than the list of games.
  if (revision_ == 0 && entry != nullptr && !setback_) revision_ = entry->revision;
  if (revision_ && (entry == nullptr || entry->revision == revision_)) return;
  revision_ = entry != nullptr ? entry->revision : 0;
  setback_.reset();
  clear_desk();
  desk_.load(game(), [this](const std::optional<Refusal>& refusal) {
    if (refusal) setback_ = {Obstacle::Kind::missing_game};
    ++loads_;
  });
}

void Correspondence::clear_desk() {
  desk_.clear();
  deliberating_ = has_host_ = false;
}

void Correspondence::try_again() { revision_.reset(); }

void Correspondence::fail(const std::string& failure) {
  clear_desk();
  if (peer_) peer_->forget_intents();
  obstacle_ = setback_ = {Obstacle::Kind::failed, failure};
}

void Correspondence::leave_table() {
  at_table_ = false;
  desk_.between_steps({});
  // A load that is cut short has to be begun again.
  if (info() == nullptr) revision_.reset();
  clear_desk();
}

void Correspondence::deliberate() {
  if (!peer_ || info() == nullptr || deliberating_ || setback_) return;
  if (hosting_) {
    deliberating_ = true;
    return desk_.ask([hosting = *hosting_](plugin::Game& game) { return terms_for(game, hosting); },
                     [this](Result<network::GameTerms> terms) {
                       deliberating_ = false;
                       if (!terms) {
                         setback_ = {.cause = terms.reason()};
                         return;
                       }
                       peer_->set_terms(std::move(*terms));
                       hosting_.reset();
                       deliberate();
                     });
  }
  network::Deliberation deliberation = peer_->deliberation(now());
  if (!deliberation) return;
  deliberating_ = has_host_ = true;
  desk_.ask(std::move(deliberation), [this](network::Decision it) { take(std::move(it)); });
}

void Correspondence::take(network::Decision decision) {
  deliberating_ = false;
  if (decision.refusal) refusal_ = decision.refusal;
  if (const auto refusal = peer_->adopt(std::move(decision), now())) {
    setback_ = {.cause = refusal->reason};
    return;
  }
  save();
  deliberate();
}

/// The friend is told first, since a move that a crash loses here comes back from there. Only the
/// keys must be on the disk before anybody learns of them.
void Correspondence::save() {
  if (hookup_ && stored_ && !preparing_) hookup_->dispatch();
  if (!peer_->take_change()) return;
  const network::Docket& docket = peer_->docket();
  keep_docket(room_.profile, docket);
  for (const auto& closed : peer_->take_closed()) registrar_.record_closed(docket, closed, *info());
  registrar_.record(docket, *reckoning(), *info());
  if (std::exchange(stored_, true)) return;
  preparing_ = true;
  worker_.run([this, written = room_.profile.until_written()](const base::Job& job) {
    written(job.stop());
    job.post([this] { preparing_ = false; });
  });
}

void Correspondence::connect() {
  const network::Docket& docket = peer_->docket();
  peer_->set_at_table(at_table_);
  // A host that has taken another port than the usual one keeps it, for a guest who was told it.
  if (hookup_ && hookup_->address() && docket.ways.nearby) {
    peer_->set_ways({true, hookup_->address(), docket.ways.broker});
  }
  const auto login = broker_login(room_.profile);
  if (hookup_ && hookup_->plan().attentive == at_table_ && hookup_->plan().login == login) return;
  const bool listens_for_terms = docket.party == Party::guest && !docket.terms;
  if (reckoning() == nullptr && !listens_for_terms) return;
  hookup_.reset();
  hookup_.emplace(switchboard_, *peer_,
                  network::LinkPlan{docket.party, docket.room, peer_->public_key(), docket.ways,
                                    login, at_table_},
                  room_.clock);
}

void Correspondence::redirect(const network::Ways& ways) {
  if (!peer_ || peer_->docket().ways == ways) return;
  hookup_.reset();
  peer_->set_ways(ways);
}

std::optional<std::chrono::steady_clock::time_point> Correspondence::due() const {
  auto next = peer_ && !obstacle_ ? peer_->flag_falls() : std::nullopt;
  if (peer_ && !peer_->paired()) next = peer_->docket().expires;
  if (!next || *next <= now()) return desk_.due();
  return base::sooner(desk_.due(),
                      std::optional(std::chrono::steady_clock::now() + (*next - now())));
}

void Correspondence::intend(network::Deed deed) {
  if (!peer_ || obstacle_) return;
  peer_->intend(std::move(deed), now());
  deliberate();
}

void Correspondence::elapse(network::Span time) {
  if (peer_) peer_->elapse(time);
}

void Correspondence::hang_up(bool withdraws) {
  using network::Tidying;
  worker_.cancel();
  clear_desk();
  if (!hookup_) return;
  if (peer_->all_said() || (withdraws && !peer_->paired())) {
    hookup_->tidy_at_the_end(Tidying::everything);
  } else if (peer_->docket().outlook == network::Outlook::done) {
    hookup_->tidy_at_the_end(Tidying::theirs);
  }
  hookup_.reset();
}

}  // namespace parlor::play
