// Every game that a profile has finished or imported.
#include "profiles/history.hpp"

#include "base/message.hpp"
#include "profiles/storage/archive.hpp"

namespace parlor::profiles {

Result<SavedGame> History::game(std::size_t index) const {
  if (auto game = decode<SavedGame>(entries_.at(index).archive)) return std::move(*game);
  return Refusal{tr("This game's moves are damaged.")};
}

std::vector<std::size_t> History::find(const HistoryFilter& filter) const {
  std::vector<std::size_t> found;
  for (std::size_t index = size(); index-- > 0;) {
    const GameSummary& game = entries_[index].summary;
    if ((filter.game.empty() || game.game == filter.game) &&
        (!filter.fortune || game.fortune() == filter.fortune) &&
        (!filter.origin || game.origin == filter.origin)) {
      found.push_back(index);
    }
  }
  return found;
}

bool History::add(HistoryEntry entry) {
  if (!ids_.insert(entry.summary.id).second) return false;
  entries_.push_back(std::move(entry));
  return true;
}

}  // namespace parlor::profiles
