// One side of a network game: what it makes of the parcels that come, and which it has out.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "network/agreement.hpp"
#include "network/docket.hpp"
#include "network/link.hpp"

namespace parlor::network {

/// Why an invitation leads to no game.
enum class Rebuff : std::uint8_t { spent, expired, newer };

/// What came of putting things to the game.
struct Decision {
  Result<Agreement> agreement;
  std::size_t intents = 0;         ///< How many were dealt with.
  std::optional<Refusal> refusal;  ///< Of one of them.
  std::optional<Letter> letter;    ///< The one that was dealt with.
  bool foul = false;               ///< It was not sound.
};

/// It owns all that it uses, so any thread may run it. It may throw plugin::Failure.
using Deliberation = std::function<Decision(plugin::Game&)>;

/// It touches no socket, file or clock. After telling it anything: run its `deliberation`, if it
/// has one, and have it `adopt` the result; then send its parcel and save its docket, if they have
/// changed. It may be destroyed at any moment, and made again from any docket that it ever had.
class Peer {
 public:
  explicit Peer(Docket docket);

  const Docket& docket() const { return docket_; }
  const PublicKey& public_key() const { return credentials_.public_key(); }
  /// Null until the game has accepted the terms. Nothing is sent before.
  const Reckoning* reckoning() const { return agreement_ ? &agreement_->now() : nullptr; }
  bool paired() const { return docket_.friends_key.has_value(); }
  bool friend_is_here() const { return here_[0] || here_[1]; }
  /// Both know that both have the game's end.
  bool all_said() const { return docket_.settled && friend_is_settled_; }
  std::optional<Rebuff> rebuff(Instant now) const;
  /// The friend's latest letter had something in it that is not allowed.
  bool fouled() const { return fouled_; }
  /// Somebody with a later Parlor has tried the code.
  bool met_newer() const { return met_newer_; }
  /// What is on a party's clock. The game has clocks.
  Span left(Party party, Instant now) const;
  /// When the clock that is running reaches zero.
  std::optional<Instant> flag_falls() const;

  /// For a host whose docket has none yet.
  void set_terms(GameTerms terms) { docket_.terms = std::move(terms); }
  void set_ways(const Ways& ways);
  void set_at_table(bool at_table);
  /// As if that much more of the turn had passed.
  void elapse(Span time);

  void hear(const Parcel& parcel, Via via, Instant now);
  /// The friend may no longer be reached that way. They are taken for away until they answer.
  void lose(Via via);
  /// Asks whether the friend is still there.
  void call_again();
  /// A deed for the position as it is now. Its kind, wish and text are used.
  void intend(Deed deed, Instant now);
  /// After the game has failed, perhaps over one of them.
  void forget_intents() { intents_.clear(); }

  /// Empty if there is nothing to put to the game. Run one at a time.
  Deliberation deliberation(Instant now);
  /// Refuses if the game cannot be played here.
  std::optional<Refusal> adopt(Decision decision, Instant now);
  /// See Agreement.
  std::vector<Reckoning> take_closed();

  /// Sealed. Nothing unless it says more than the last.
  std::optional<std::string> take_parcel(Instant now);
  bool take_change() { return agreement_ && std::exchange(changed_, false); }

 private:
  struct Intent {
    Deed deed;
    std::pair<std::uint32_t, std::uint32_t> round_and_undone;
  };

  bool meet(const Parcel& parcel, Instant now);
  void weigh(const Letter& letter, Instant now);
  void heed_clock(Instant now);
  void take_stock();
  Span waited(Instant now) const;

  Docket docket_;
  Credentials credentials_;
  std::optional<SessionKeys> session_;
  std::optional<Agreement> agreement_;
  std::vector<Intent> intents_;
  std::optional<Letter> unread_;
  std::optional<Letter> same_letter_;  ///< The last that had the journal which we had then.

  std::uint64_t call_ = 0;
  std::uint64_t friends_call_ = 0;
  std::array<bool, 2> here_{};  ///< By Via.
  bool at_table_ = false;
  bool friend_is_settled_ = false;
  std::optional<Rebuff> rebuff_;
  bool fouled_ = false;
  bool met_newer_ = false;
  bool flag_heeded_ = false;  ///< In this turn.
  bool has_news_ = true;
  bool changed_ = false;
};

}  // namespace parlor::network
