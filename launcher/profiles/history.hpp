// Every game that a profile has finished or imported.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "profiles/saved_game.hpp"

namespace parlor::profiles {

/// The game stays archived until it is opened, so that a long history is quick to load.
struct HistoryEntry {
  GameSummary summary;
  std::string archive;
};

/// Empty fields match everything.
struct HistoryFilter {
  std::string game;
  std::optional<Fortune> fortune;
  std::optional<Origin> origin;
};

/// A game's index never changes: 0 is the oldest.
class History {
 public:
  std::size_t size() const { return entries_.size(); }
  bool contains(std::uint64_t id) const { return ids_.contains(id); }
  const GameSummary& summary(std::size_t index) const { return entries_.at(index).summary; }
  Result<SavedGame> game(std::size_t index) const;

  /// The indices of the games that match, newest first.
  std::vector<std::size_t> find(const HistoryFilter& filter = {}) const;

  const std::vector<HistoryEntry>& entries() const { return entries_; }

  /// False, and nothing is added, if a game with that id is already here.
  bool add(HistoryEntry entry);

 private:
  std::vector<HistoryEntry> entries_;
  std::unordered_set<std::uint64_t> ids_;
};

}  // namespace parlor::profiles
