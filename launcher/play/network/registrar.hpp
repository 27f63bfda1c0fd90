// Keeps each round of a network game in the profile, as any other game is kept.
#pragma once

#include "network/docket.hpp"
#include "network/reckoning.hpp"
#include "play/ledger.hpp"

namespace parlor::play {

/// A result counts at once. If a deed that crossed it changes the ending, the game joins the
/// history again, in place of the first telling.
class Registrar {
 public:
  /// The profile must outlive it.
  explicit Registrar(profiles::Profile& profile) : profile_(profile), ledger_(profile) {}

  /// Its game is the round that was last given.
  const Ledger& ledger() const { return ledger_; }

  /// Nothing is saved until the docket has a friend.
  void record(const network::Docket& docket, const network::Reckoning& round, const Info& info);
  /// For a round that has given way to a rematch.
  void record_closed(const network::Docket& docket, const network::Reckoning& round,
                     const Info& info);

 private:
  profiles::SavedGame game_for(const network::Docket& docket,
                               const network::Reckoning& round) const;

  profiles::Profile& profile_;
  Ledger ledger_;
  std::optional<std::uint32_t> round_;
};

}  // namespace parlor::play
