// What one round's deeds come to. Both sides work it out alike, each with its own copy of the game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "match/match.hpp"
#include "network/journal.hpp"
#include "network/lots.hpp"

namespace parlor::network {

/// A wish that has yet to be answered.
struct Asking {
  Party by = Party::host;
  Wish wish = Wish::draw;

  bool operator==(const Asking&) const = default;
};

/// A value, which keeps no game: the one that is passed may throw plugin::Failure.
class Reckoning {
 public:
  /// Refuses terms that the game cannot be played on.
  static Result<Reckoning> begin(plugin::Game& game, const GameTerms& terms, std::uint32_t round);

  /// A deed that is refused changes nothing.
  std::optional<Refusal> apply(plugin::Game& game, const Deed& deed);

  std::uint32_t round() const { return round_; }
  /// Only look at it.
  const match::Match& match() const { return match_; }
  Seat seat_of(Party party) const { return party == Party::host ? host_seat_ : other(host_seat_); }
  const std::optional<Asking>& asking() const { return asking_; }
  /// Who has just refused a wish, and which.
  const std::optional<Asking>& refused() const { return refused_; }
  std::optional<Refusal> objection_to(const Asking& asking) const;
  bool rematch_agreed() const { return rematch_agreed_; }
  /// How often a move has been taken back.
  std::uint32_t undone() const { return undone_; }

  /// A random start has yet to be drawn. Until then the match shows a stand-in.
  bool deal_due() const { return deal_due_ && !match_.over(); }
  bool chance_due() const { return deal_due() || (!match_.over() && match_.status().roll_due()); }
  bool takes_lot_from(Party party) const;
  const Lots& lots() const { return lots_; }
  /// Without whom the game cannot go on. Nobody once it is over, or while both owe a lot.
  std::optional<Party> awaited() const;

  /// Somebody has chosen a move.
  bool begun() const;
  const std::optional<std::array<SeatClock, 2>>& clocks() const { return clocks_; }
  /// Whose clock runs. They start with the first move.
  std::optional<Party> on_the_clock() const {
    return clocks_ && begun() ? awaited() : std::nullopt;
  }
  /// Whose time has run out, if the game has ended so.
  std::optional<Party> flagged() const { return flagged_; }
  /// When the present turn began. The game has clocks.
  Span left(Party party) const;
  /// For each ply, what its seat had left after it. Empty without clocks.
  const std::vector<Span>& readings() const { return readings_; }

 private:
  Reckoning(match::Match match, const GameTerms& terms, std::uint32_t round, const Info& info);

  Party party_in(Seat seat) const { return seat == host_seat_ ? Party::host : Party::guest; }
  std::optional<Refusal> carry_out(plugin::Game& game, const Deed& deed);
  std::optional<Refusal> move(plugin::Game& game, const Deed& deed);
  std::optional<Refusal> cast(plugin::Game& game, const Deed& deed);
  std::optional<Refusal> claim(plugin::Game& game, const Deed& deed);
  std::optional<Refusal> answer(plugin::Game& game, const Deed& deed);
  std::optional<Refusal> end(plugin::Game& game, match::Ending ending);
  std::optional<Refusal> flag(plugin::Game& game, Party party);
  std::optional<std::size_t> last_choice_of(Party party) const;
  /// `reading` is for the first new ply, if a move has made it.
  std::optional<Refusal> advance(plugin::Game& game, const Result<match::Proposal>& proposal,
                                 std::optional<Span> reading = {});
  void advance_readings();
  void note_who_may_claim(const Deed& deed);

  match::Match match_;
  std::uint32_t round_;
  Seat host_seat_;
  std::optional<std::array<SeatClock, 2>> clocks_;  ///< By party.
  std::vector<Span> readings_;
  std::optional<Party> flagged_;
  bool deal_due_;
  bool has_chance_;
  Lots lots_;
  std::optional<Asking> asking_;
  std::optional<Asking> refused_;
  std::set<std::pair<Party, Wish>> asked_here_;  ///< Nobody asks twice in one position.
  bool rematch_agreed_ = false;
  std::uint32_t undone_ = 0;
  /// By party: the plies after which the other's clock has run, since its own last deed.
  std::array<std::set<std::size_t>, 2> claimable_;
};

}  // namespace parlor::network
