// Every game that a profile has finished or imported.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "profiles/margins.hpp"
#include "profiles/storage/envelope.hpp"

namespace parlor::profiles {

/// The game stays archived until it is opened, so that a long history is quick to load.
struct HistoryEntry {
  GameSummary summary;
  std::string archive;
  Format format = first_format;  ///< Of the archive.
};

HistoryEntry entry_for(const SavedGame& game);

/// Empty fields match everything.
struct HistoryFilter {
  std::string game;
  std::optional<Fortune> fortune;
  std::optional<Origin> origin;
};

/// A game's index never changes. It is its place in the order of play too, unless earlier games
/// have arrived from elsewhere since the login.
class History {
 public:
  std::size_t size() const { return entries_.size(); }
  bool contains(std::uint64_t id) const { return indices_.contains(id); }
  std::optional<std::size_t> index_of(std::uint64_t id) const;
  const GameSummary& summary(std::size_t index) const { return entries_.at(index).summary; }
  /// No other game has taken its place. One that does not stand is neither found nor counted.
  bool stands(const GameSummary& game) const { return !replaced_.contains(game.id); }
  /// With the variations in its margin.
  Result<SavedGame> game(std::size_t index) const;
  const Margins& margins() const { return margins_; }
  Margins& margins() { return margins_; }

  /// The indices of the games that match, newest first.
  std::vector<std::size_t> find(const HistoryFilter& filter = {}) const;

  const std::deque<HistoryEntry>& entries() const { return entries_; }
  /// Every index, oldest first.
  const std::vector<std::size_t>& order() const { return order_; }

  /// As the newest. False, and nothing is added, if a game with that id is already here.
  bool add(HistoryEntry entry);
  void set_order(std::vector<std::size_t> order) { order_ = std::move(order); }

 private:
  // Neither of these ever moves all that it holds, which in a great import would take many frames.
  std::deque<HistoryEntry> entries_;
  std::map<std::uint64_t, std::size_t> indices_;
  std::vector<std::size_t> order_;
  std::set<std::uint64_t> replaced_;
  Margins margins_;
};

}  // namespace parlor::profiles
