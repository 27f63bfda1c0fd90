#include "network/peer.hpp"

#include <algorithm>
#include <tuple>

namespace parlor::network {
namespace {

std::pair<std::uint32_t, std::uint32_t> round_and_undone(const Reckoning& reckoning) {
  return {reckoning.round(), reckoning.undone()};
}

/// It changes whenever a clock is started afresh.
auto turn_of(const Reckoning& reckoning) {
  return std::tuple(round_and_undone(reckoning), reckoning.match().played(),
                    reckoning.on_the_clock());
}

/// A board may name a move in any way that its game can read, and the game says what is wrong.
std::optional<Refusal> perform_intent(plugin::Game& game, Agreement& agreement, Deed deed) {
  const match::Match& match = agreement.now().match();
  if (deed.kind == Deed::Kind::move && deed.ply == match.played() && !match.over()) {
    const auto ruling = match.playing(deed.text)->put_to(game);
    if (!ruling) return ruling.refusal();
    deed.text = ruling->plies.front().move;
  }
  return agreement.perform(game, std::move(deed));
}

Outlook outlook_of(const Docket& docket, const Reckoning& now) {
  if (!docket.friends_key) return Outlook::inviting;
  if (now.asking() && now.asking()->by != docket.party) return Outlook::asked;
  if (now.match().over()) {
    if (now.asking()) return Outlook::friends_move;
    return docket.settled ? Outlook::done : Outlook::unseen;
  }
  return now.awaited() == docket.party ? Outlook::own_move : Outlook::friends_move;
}

}  // namespace

Peer::Peer(Docket docket) : docket_(std::move(docket)), credentials_(docket_.secret) {
  if (docket_.friends_key)
    session_ = credentials_.session_with(*docket_.friends_key, docket_.party);
  call_again();
}

std::optional<Rebuff> Peer::rebuff(Instant now) const {
  const bool lapsed = docket_.party == Party::host && !paired() && now >= docket_.expires;
  return lapsed ? Rebuff::expired : rebuff_;
}

Span Peer::waited(Instant now) const { return std::max(now - docket_.turn_began, Span{}); }

Span Peer::left(Party party, Instant now) const {
  const Reckoning& state = agreement_.value().now();
  if (state.flagged() == party) return {};
  return std::max(state.left(party) - (state.on_the_clock() == party ? waited(now) : Span{}), {});
}

std::optional<Instant> Peer::flag_falls() const {
  const auto running = agreement_ ? agreement_->now().on_the_clock() : std::nullopt;
  if (!running) return std::nullopt;
  return docket_.turn_began + agreement_->now().left(*running);
}

void Peer::set_ways(const Ways& ways) { changed_ |= std::exchange(docket_.ways, ways) != ways; }

void Peer::set_at_table(bool at_table) {
  if (std::exchange(at_table_, at_table) != at_table) call_again();
}

void Peer::elapse(Span time) {
  docket_.turn_began -= time;
  changed_ = has_news_ = true;
}

void Peer::lose(Via via) {
  here_[static_cast<std::size_t>(via)] = false;
  call_again();
}

void Peer::call_again() {
  call_ = number_from(view_of(random_bytes<sizeof call_>()));
  has_news_ = true;
}

/// Whether the parcel is the friend's. The first to fit becomes the friend.
bool Peer::meet(const Parcel& parcel, Instant now) {
  const bool hosts = docket_.party == Party::host;
  if (parcel.version > protocol_version) {
    if (!paired() && !hosts) rebuff_ = Rebuff::newer;
    met_newer_ |= !paired();
    return false;
  }
  if (parcel.sender == public_key() || rebuff(now)) return false;
  if (!hosts && !docket_.confirmed) {
    // Without an offer it is another guest's, which counts only if it was there before ours.
    const bool taken =
        parcel.offer ? parcel.offer->taken_by.value_or(public_key()) != public_key() : !paired();
    if (taken) {
      rebuff_ = Rebuff::spent;
    } else if (parcel.offer && !parcel.offer->taken_by && now >= parcel.offer->expires) {
      rebuff_ = Rebuff::expired;
    }
    if (rebuff_) return false;
  }
  if (paired()) return parcel.sender == docket_.friends_key;
  if (hosts == parcel.offer.has_value()) return false;
  session_ = credentials_.session_with(parcel.sender, docket_.party);
  if (!session_) return false;
  docket_.friends_key = parcel.sender;
  docket_.friends_name = parcel.name;
  if (parcel.offer) {
    docket_.terms = parcel.offer->terms;
    docket_.expires = parcel.offer->expires;
  }
  changed_ = has_news_ = true;
  return true;
}

void Peer::hear(const Parcel& parcel, Via via, Instant now) {
  if (!meet(parcel, now) || !session_) return;
  if (parcel.letter.empty()) {
    if (parcel.offer && !docket_.confirmed) weigh({{.chain = parcel.offer->opening}}, now);
    return take_stock();
  }
  const auto bytes = unseal_from(opposite(docket_.party), session_->receiving, parcel.letter);
  const auto letter = bytes ? unpacked<Letter>(*bytes) : std::nullopt;
  if (!letter) return take_stock();
  changed_ |= !std::exchange(docket_.confirmed, true);
  has_news_ |= std::exchange(friends_call_, letter->call) != letter->call;
  if (letter->echo == call_) {
    if (!letter->at_table) here_ = {};
    here_[static_cast<std::size_t>(via)] = letter->at_table;
  }
  weigh(*letter, now);
  take_stock();
}

void Peer::weigh(const Letter& letter, Instant now) {
  switch (precedence(docket_.journal, letter.journal, docket_.party)) {
    case Precedence::theirs:
      if (!unread_ ||
          precedence(unread_->journal, letter.journal, docket_.party) != Precedence::ours)
        unread_ = letter;
      return;
    case Precedence::ours:
      // An offer says nothing of what the host has seen.
      has_news_ |= docket_.confirmed;
      return;
    case Precedence::same: break;
  }
  fouled_ = false;
  same_letter_ = letter;
  if (waited(now) < letter.waited) {
    docket_.turn_began = now - letter.waited;
    changed_ = true;
  }
}

void Peer::take_stock() {
  if (!agreement_) return;
  const bool seen = same_letter_ && same_letter_->journal.round == docket_.journal.round &&
                    same_letter_->journal.chain == docket_.journal.chain;
  if (seen && agreement_->now().match().over() && !std::exchange(docket_.settled, true)) {
    changed_ = has_news_ = true;
  }
  friend_is_settled_ = seen && same_letter_->settled;
  const Outlook outlook = outlook_of(docket_, agreement_->now());
  changed_ |= std::exchange(docket_.outlook, outlook) != outlook;
}

void Peer::intend(Deed deed, Instant now) {
  if (!agreement_) return;
  heed_clock(now);
  const Reckoning& state = agreement_->now();
  deed.ply = static_cast<std::uint32_t>(state.match().played());
  if (deed.kind == Deed::Kind::move && state.clocks()) {
    deed.left = left(docket_.party, now) + (*state.clocks())[place_of(docket_.party)].increment;
  }
  intents_.push_back({std::move(deed), round_and_undone(state)});
}

/// Our own flag we concede. Of the friend's they are told, in case their clock is behind.
void Peer::heed_clock(Instant now) {
  const auto falls = flag_falls();
  if (!falls || now < *falls || std::exchange(flag_heeded_, true)) return;
  has_news_ = true;
  if (agreement_->now().on_the_clock() == docket_.party) intend({Deed::Kind::concede}, now);
}

Deliberation Peer::deliberation(Instant now) {
  if (!docket_.terms || rebuff(now)) return {};
  heed_clock(now);
  if (agreement_ && intents_.empty() && !unread_) return {};
  return [held = agreement_, intents = intents_, letter = unread_, stored = docket_.journal,
          charter =
              Agreement::Charter{*docket_.terms, docket_.party, credentials_}](plugin::Game& game) {
    Decision decision{held ? Result<Agreement>(*held) : Agreement::open(game, charter, stored),
                      intents.size()};
    if (!decision.agreement) return decision;
    Agreement& agreement = *decision.agreement;
    for (const Intent& intent : intents) {
      if (intent.round_and_undone != round_and_undone(agreement.now())) continue;
      if (auto refusal = perform_intent(game, agreement, intent.deed)) decision.refusal = refusal;
    }
    decision.letter = letter;
    if (letter &&
        precedence(agreement.journal(), letter->journal, charter.own) == Precedence::theirs)
      decision.foul = !agreement.adopt(game, letter->journal);
    agreement.give_lots(game);
    return decision;
  };
}

std::optional<Refusal> Peer::adopt(Decision decision, Instant now) {
  if (!decision.agreement) return decision.agreement.refusal();
  intents_.erase(intents_.begin(),
                 intents_.begin() + static_cast<std::ptrdiff_t>(decision.intents));
  if (unread_ == decision.letter) unread_.reset();
  const Agreement& next = *decision.agreement;
  const bool moved_on = next.journal() != docket_.journal;
  if (agreement_ ? turn_of(agreement_->now()) != turn_of(next.now()) : moved_on) {
    docket_.turn_began = now;
    flag_heeded_ = false;
  }
  if (moved_on) {
    docket_.journal = next.journal();
    docket_.settled = false;
  }
  changed_ |= moved_on || !agreement_;
  has_news_ |= moved_on;
  agreement_ = std::move(*decision.agreement);
  if (decision.letter) fouled_ = decision.foul;
  if (decision.letter && !decision.foul) weigh(*decision.letter, now);
  take_stock();
  return std::nullopt;
}

std::vector<Reckoning> Peer::take_closed() {
  return agreement_ ? agreement_->take_closed() : std::vector<Reckoning>{};
}

std::optional<std::string> Peer::take_parcel(Instant now) {
  if (!agreement_ || rebuff(now) || !std::exchange(has_news_, false)) return std::nullopt;
  Parcel parcel{.sender = public_key(), .name = docket_.own_name};
  if (docket_.party == Party::host) {
    parcel.offer = {*docket_.terms, docket_.expires, docket_.friends_key,
                    paired() ? Chain{} : docket_.journal.chain};
  }
  if (session_) {
    const Letter letter{docket_.journal, call_,           friends_call_,
                        at_table_,       docket_.settled, flag_falls() ? waited(now) : Span{}};
    parcel.letter = seal_from(docket_.party, session_->sending, packed(letter));
  }
  return seal_from(docket_.party, docket_.room.key, packed(std::move(parcel)));
}

}  // namespace parlor::network
