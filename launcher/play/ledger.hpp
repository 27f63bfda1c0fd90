// What a profile keeps of the game at the table.
#pragma once

#include <utility>

#include "match/match.hpp"
#include "profiles/profile.hpp"

namespace parlor::play {

class Ledger {
 public:
  /// Saves the game in that profile, where its result and its prizes count.
  explicit Ledger(profiles::Profile& owner) : owner_(&owner) {}
  /// Keeps the game only in memory.
  explicit Ledger(profiles::SavedGame trial) : game_(std::move(trial)) {}

  bool is_trial() const { return owner_ == nullptr; }

  /// Changes are saved by the next `record`.
  profiles::SavedGame& game() { return game_; }
  const profiles::SavedGame& game() const { return game_; }

  /// Saves the match as it stands. Its first result earns the game's own prizes.
  void record(const match::Match& match, const Info& info);
  void remember(const profiles::Choices& choices, const Info& info);

 private:
  profiles::Profile* owner_ = nullptr;
  profiles::SavedGame game_;
};

}  // namespace parlor::play
