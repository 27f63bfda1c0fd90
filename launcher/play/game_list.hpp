// The games of a history that match a filter, and the one that is chosen among them.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "profiles/history.hpp"

namespace parlor::play {

class GameList {
 public:
  /// The history must outlive it. It lists nothing before the first `update`.
  explicit GameList(const profiles::History& history) : history_(history) {}

  /// Takes in the games that have arrived. A filter that would hide the newest is dropped. True if
  /// the list has changed.
  bool update();

  const profiles::HistoryFilter& filter() const { return filter_; }
  /// Chooses the first row.
  void set_filter(profiles::HistoryFilter filter);

  /// Indices into the history, newest first.
  const std::vector<std::size_t>& rows() const { return rows_; }
  const profiles::GameSummary& summary(std::size_t row) const {
    return history_.summary(rows_[row]);
  }

  std::size_t selected() const { return selected_; }
  void select(std::size_t row);
  /// Null if there are no rows, or the selected game cannot be read.
  const profiles::SavedGame* chosen() const { return chosen_ ? &*chosen_ : nullptr; }
  /// Why the game that was last selected cannot be read. It is given once.
  std::optional<Refusal> take_problem();

 private:
  const profiles::History& history_;
  profiles::HistoryFilter filter_;
  std::size_t known_ = 0;  ///< The history's size when `rows_` was made.
  std::vector<std::size_t> rows_;
  std::size_t selected_ = 0;
  std::optional<profiles::SavedGame> chosen_;
  std::optional<Refusal> problem_;
};

}  // namespace parlor::play
