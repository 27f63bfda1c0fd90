#include "play/game_list.hpp"

#include <utility>

namespace parlor::play {

bool GameList::update() {
  if (known_ == history_.size()) return false;
  set_filter(filter_);
  const bool newest_is_listed = !rows_.empty() && rows_.front() + 1 == known_;
  if (!newest_is_listed) set_filter({});
  return true;
}

void GameList::set_filter(profiles::HistoryFilter filter) {
  filter_ = std::move(filter);
  known_ = history_.size();
  rows_ = history_.find(filter_);
  select(0);
}

void GameList::select(std::size_t row) {
  selected_ = row;
  chosen_.reset();
  if (rows_.empty()) return;
  if (auto game = history_.game(rows_[row])) {
    chosen_ = std::move(*game);
  } else {
    problem_ = game.refusal();
  }
}

std::optional<Refusal> GameList::take_problem() { return std::exchange(problem_, std::nullopt); }

}  // namespace parlor::play
