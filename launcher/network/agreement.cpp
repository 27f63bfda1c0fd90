#include "network/agreement.hpp"

#include <algorithm>
#include <span>

#include "base/message.hpp"
#include "network/messages.hpp"
#include "plugin/words.hpp"

namespace parlor::network {
namespace {

/// The others are meant for one position.
bool holds_anywhere(const Deed& deed) {
  using enum Deed::Kind;
  const bool answers = deed.kind == grant || deed.kind == refuse;
  return deed.kind == resign || answers || (deed.kind == ask && deed.wish == Wish::rematch);
}

/// The last of a round's room is kept for the deeds that can end it.
bool fits(const Deed& deed, std::size_t size) {
  constexpr std::size_t kept = 4 * longest_deed_text;
  const bool plays_on = deed.kind == Deed::Kind::move || deed.kind == Deed::Kind::lot;
  return deed.text.size() <= longest_deed_text && size + (plays_on ? kept : 0) <= largest_chain;
}

}  // namespace

Agreement::Agreement(Charter charter, Reckoning begun)
    : charter_(std::move(charter)), journal_{begun.round()}, now_(std::move(begun)) {}

Result<Agreement> Agreement::open(plugin::Game& game, const Charter& charter,
                                  const Journal& journal) {
  auto begun = Reckoning::begin(game, charter.terms, std::max(journal.round, 1U) - 1);
  if (!begun) return begun.refusal();
  Agreement opened(charter, std::move(*begun));
  // A round is reached only through the one before, which our own stamp must have closed.
  const bool sound = (journal.round == 0 || !opened.add_all(game, journal.earlier)) &&
                     opened.journal_.round == journal.round && opened.journal_.chain.empty() &&
                     !opened.add_all(game, journal.chain) && opened.journal_ == journal;
  if (!sound) {
    return Refusal{tr("The saved moves no longer replay in {game}.",
                      arg<"game">(plugin::game_name(game.info())))};
  }
  return opened;
}

std::string Agreement::signed_part(Deed deed) const {
  deed.stamp = {};
  return std::string(view_of(digest_)) + packed(std::move(deed)) + std::to_string(journal_.round);
}

std::optional<Refusal> Agreement::add(plugin::Game& game, const Deed& deed) {
  const std::string bytes = packed(deed);
  if (!fits(deed, size_ + bytes.size())) {
    return Refusal{tr("This game has grown too long to send. It can only be ended now.")};
  }
  if (deed.by == charter_.own && deed.stamp != charter_.credentials.stamp(signed_part(deed))) {
    return Refusal{};
  }
  if (auto refusal = now_.apply(game, deed)) return refusal;
  journal_.chain.push_back(deed);
  digest_ = digest(std::string(view_of(digest_)) + bytes);
  size_ += bytes.size();
  if (!now_.rematch_agreed()) return std::nullopt;

  auto next = Reckoning::begin(game, charter_.terms, journal_.round + 1);
  if (!next) throw plugin::Failure(tr("it refused to start again"));
  closed_.push_back(std::exchange(now_, std::move(*next)));
  journal_ = {now_.round(), std::move(journal_.chain)};
  digest_ = {};
  size_ = 0;
  return std::nullopt;
}

/// Those of the chain that we lack. Ours is the start of it.
std::optional<Refusal> Agreement::add_all(plugin::Game& game, const Chain& chain) {
  for (const Deed& deed : std::span(chain).subspan(journal_.chain.size())) {
    if (auto refusal = add(game, deed)) return refusal;
  }
  return std::nullopt;
}

std::optional<Refusal> Agreement::perform(plugin::Game& game, Deed deed) {
  deed.by = charter_.own;
  if (holds_anywhere(deed)) deed.ply = static_cast<std::uint32_t>(now_.match().played());
  if (deed.kind == Deed::Kind::ask && deed.wish != Wish::undo &&
      now_.asking() == Asking{opposite(deed.by), deed.wish}) {
    deed.kind = Deed::Kind::grant;
  }
  deed.stamp = charter_.credentials.stamp(signed_part(deed));
  return add(game, deed);
}

void Agreement::give_lots(plugin::Game& game) {
  while (now_.takes_lot_from(charter_.own)) {
    const Deed lot{.kind = Deed::Kind::lot,
                   .text = now_.lots().next(charter_.own, charter_.credentials, journal_.round),
                   .ply = static_cast<std::uint32_t>(now_.match().played())};
    if (perform(game, lot)) return;
  }
}

bool Agreement::adopt(plugin::Game& game, const Journal& theirs) {
  const bool within_round = theirs.round == journal_.round && theirs.chain != journal_.chain;
  const auto parting = std::ranges::mismatch(journal_.chain, theirs.chain).in1;
  if (within_round && parting == journal_.chain.end()) {
    Agreement longer = *this;
    if (longer.add_all(game, theirs.chain) || longer.journal_.round != theirs.round) return false;
    *this = std::move(longer);
    return true;
  }
  auto other_way =
      open(game, charter_,
           within_round ? Journal{theirs.round, journal_.earlier, theirs.chain} : theirs);
  if (!other_way) return false;
  if (within_round) other_way->repeat(game, {parting, journal_.chain.end()});
  other_way->closed_.insert(other_way->closed_.begin(), closed_.begin(), closed_.end());
  *this = std::move(*other_way);
  return true;
}

void Agreement::repeat(plugin::Game& game, Chain dropped) {
  const std::uint32_t round = journal_.round;
  bool same_position = true;
  for (Deed& deed : dropped) {
    if (journal_.round != round) return;
    const bool is_move = deed.kind == Deed::Kind::move;
    const bool ours = deed.by == charter_.own;
    const bool wanted =
        ours && deed.kind != Deed::Kind::lot && (same_position || holds_anywhere(deed));
    const bool done = wanted && !perform(game, std::move(deed));
    if (is_move && !done) same_position = false;
  }
}

}  // namespace parlor::network
