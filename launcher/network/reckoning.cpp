#include "network/reckoning.hpp"

#include <algorithm>
#include <span>

#include <parlor/abi.h>

#include "base/message.hpp"
#include "match/players/dice.hpp"
#include "plugin/words.hpp"

namespace parlor::network {
namespace {

Refusal out_of_place() { return {tr("That cannot be done now.")}; }
Refusal game_is_over() { return {tr("The game is over.")}; }

}  // namespace

Reckoning::Reckoning(match::Match match, const GameTerms& terms, std::uint32_t round,
                     const Info& info)
    : match_(std::move(match)),
      round_(round),
      host_seat_(round % 2 == 0 ? terms.host_seat : other(terms.host_seat)),
      clocks_(terms.clocks),
      deal_due_(match::is_dealt(info) && !terms.options.contains(PARLOR_SEED_OPTION)),
      has_chance_(deal_due_ || info.traits.rolls) {
  advance_readings();
}

Result<Reckoning> Reckoning::begin(plugin::Game& game, const GameTerms& terms,
                                   std::uint32_t round) {
  const Info& info = game.info();
  if (info.traits.one_player) {
    return Refusal{tr("{game} is a game for one.", arg<"game">(plugin::game_name(info)))};
  }
  const auto is_fair = [](const SeatClock& clock) {
    return clock.left > Span{} && clock.left <= std::chrono::days(1) &&
           clock.increment <= std::chrono::hours(1);
  };
  auto match = match::Match::open(game, {terms.options, terms.start});
  // The game's own reason would quote the host's text.
  if (!match || match->over() || (terms.clocks && !std::ranges::all_of(*terms.clocks, is_fair))) {
    return Refusal{
        tr("{game} cannot be played here as it was set up.", arg<"game">(plugin::game_name(info)))};
  }
  return Reckoning(std::move(*match), terms, round, info);
}

std::optional<Refusal> Reckoning::apply(plugin::Game& game, const Deed& deed) {
  if (rematch_agreed_ || (deed.ply != match_.played() && deed.kind != Deed::Kind::claim)) {
    return out_of_place();
  }
  if (auto refusal = carry_out(game, deed)) return refusal;
  if (deed.kind != Deed::Kind::refuse && deed.kind != Deed::Kind::lot) refused_.reset();
  note_who_may_claim(deed);
  return std::nullopt;
}

std::optional<Refusal> Reckoning::carry_out(plugin::Game& game, const Deed& deed) {
  switch (deed.kind) {
    case Deed::Kind::move: return move(game, deed);
    case Deed::Kind::lot: return cast(game, deed);
    case Deed::Kind::resign: return end(game, match::Ending::resigned_by(seat_of(deed.by)));
    case Deed::Kind::concede:
      if (on_the_clock() != deed.by) return out_of_place();
      return flag(game, deed.by);
    case Deed::Kind::claim: return claim(game, deed);
    case Deed::Kind::ask:
      if (auto objection = objection_to({deed.by, deed.wish})) return objection;
      asking_ = {deed.by, deed.wish};
      asked_here_.emplace(deed.by, deed.wish);
      return std::nullopt;
    case Deed::Kind::grant:
    case Deed::Kind::refuse: return answer(game, deed);
  }
  return out_of_place();
}

std::optional<Refusal> Reckoning::move(plugin::Game& game, const Deed& deed) {
  if (match_.over()) return game_is_over();
  if (chance_due()) return Refusal{tr("Wait for the roll.")};
  if (awaited() != deed.by) return Refusal{tr("It is not your turn.")};
  // So no game's reader of moves ever meets a friend's text.
  if (std::ranges::count(match_.status().legal, deed.text) == 0) return out_of_place();
  if (clocks_ && deed.left > left(deed.by) + (*clocks_)[place_of(deed.by)].increment) {
    return out_of_place();
  }
  if (auto refusal = advance(game, match_.playing(deed.text), deed.left)) return refusal;
  // An offer of a draw comes with a move, and stands until the other has made one.
  if (asking_ != Asking{deed.by, Wish::draw}) asking_.reset();
  return std::nullopt;
}

bool Reckoning::takes_lot_from(Party party) const {
  return has_chance_ && !match_.over() && lots_.open_to(party, chance_due());
}

std::optional<Refusal> Reckoning::cast(plugin::Game& game, const Deed& deed) {
  if (!takes_lot_from(deed.by) || !lots_.add(deed.by, deed.text)) return out_of_place();
  const auto drawn = lots_.draw();
  if (!drawn) return std::nullopt;
  if (!std::exchange(deal_due_, false)) {
    if (advance(game, match_.playing(match::outcome_for(match_.status(), *drawn, 0)))) {
      throw plugin::Failure(tr("it refused its own roll"));
    }
    return std::nullopt;
  }
  const plugin::Line& line = match_.line();
  auto dealt = match::Match::open(
      game, {match::with_deal(game.info(), line.options, *drawn), line.position});
  if (!dealt) throw plugin::Failure(tr("it refused its own random start"));
  match_ = std::move(*dealt);
  readings_.clear();
  advance_readings();
  return std::nullopt;
}

/// A claim stands even if a move crossed it, and whatever that move brought about.
std::optional<Refusal> Reckoning::claim(plugin::Game& game, const Deed& deed) {
  if (!claimable_[place_of(deed.by)].contains(deed.ply)) return out_of_place();
  if (deed.ply >= match_.played() + (match_.over() ? 0 : 1)) return out_of_place();
  advance(game, match_.going_to(deed.ply));
  return flag(game, opposite(deed.by));
}

std::optional<Refusal> Reckoning::objection_to(const Asking& asking) const {
  if (match_.over() != (asking.wish == Wish::rematch)) {
    return match_.over() ? game_is_over() : out_of_place();
  }
  if (asking.wish == Wish::undo && !last_choice_of(asking.by)) {
    return Refusal{tr("Nothing to undo.")};
  }
  if (asking_ == asking || asked_here_.contains({asking.by, asking.wish})) {
    return Refusal{tr("You have asked that already.")};
  }
  return std::nullopt;
}

std::optional<Refusal> Reckoning::answer(plugin::Game& game, const Deed& deed) {
  const Party asker = opposite(deed.by);
  if (asking_ != Asking{asker, deed.wish}) return Refusal{tr("That is no longer being asked.")};
  asking_.reset();
  if (deed.kind == Deed::Kind::refuse) {
    refused_ = {deed.by, deed.wish};
  } else if (deed.wish == Wish::draw) {
    end(game, match::Ending::agreed());
  } else if (deed.wish == Wish::undo) {
    advance(game, match_.going_to(last_choice_of(asker).value()));
    lots_.discard();
    claimable_ = {};
    ++undone_;
  } else {
    rematch_agreed_ = true;
  }
  return std::nullopt;
}

std::optional<Refusal> Reckoning::end(plugin::Game& game, match::Ending ending) {
  return advance(game, match_.ending_by(std::move(ending)));
}

std::optional<Refusal> Reckoning::flag(plugin::Game& game, Party party) {
  flagged_ = party;
  return end(game, match::Ending::on_time(seat_of(party), match_.status()));
}

std::optional<Refusal> Reckoning::advance(plugin::Game& game,
                                          const Result<match::Proposal>& proposal,
                                          std::optional<Span> reading) {
  if (!proposal) return proposal.refusal();
  auto ruling = proposal->put_to(game);
  if (!ruling) return ruling.refusal();
  match_.adopt(std::move(*ruling));
  if (clocks_ && reading) readings_.push_back(*reading);
  advance_readings();
  asked_here_.clear();
  if (match_.over()) asking_.reset();
  return std::nullopt;
}

void Reckoning::advance_readings() {
  if (!clocks_) return;
  readings_.resize(std::min(readings_.size(), match_.played()));
  while (readings_.size() < match_.played()) {
    readings_.push_back(left(party_in(match_.plies()[readings_.size()].seat)));
  }
}

void Reckoning::note_who_may_claim(const Deed& deed) {
  claimable_[place_of(deed.by)].clear();
  if (const auto running = on_the_clock()) {
    claimable_[place_of(opposite(*running))].insert(match_.played());
  }
}

std::optional<Party> Reckoning::awaited() const {
  if (match_.over()) return std::nullopt;
  if (!chance_due()) return party_in(match_.status().turn);
  const bool host = takes_lot_from(Party::host);
  if (host == takes_lot_from(Party::guest)) return std::nullopt;
  return host ? Party::host : Party::guest;
}

bool Reckoning::begun() const {
  return last_choice_of(Party::host) || last_choice_of(Party::guest);
}

std::optional<std::size_t> Reckoning::last_choice_of(Party party) const {
  for (std::size_t at = match_.played(); at-- > 0;) {
    const match::Ply& ply = match_.plies()[at];
    if (ply.chosen() && ply.seat == seat_of(party)) return at;
  }
  return std::nullopt;
}

Span Reckoning::left(Party party) const {
  for (std::size_t at = readings_.size(); at-- > 0;) {
    if (match_.plies()[at].seat == seat_of(party)) return readings_[at];
  }
  return clocks_.value()[place_of(party)].left;
}

}  // namespace parlor::network
