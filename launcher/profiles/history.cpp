// Every game that a profile has finished or imported.
#include "profiles/history.hpp"

#include "base/message.hpp"
#include "profiles/storage/archive.hpp"

namespace parlor::profiles {

HistoryEntry entry_for(const SavedGame& game) {
  return {summarise(game), encode(game), format_of(game)};
}

std::optional<std::size_t> History::index_of(std::uint64_t id) const {
  const auto found = indices_.find(id);
  if (found == indices_.end()) return std::nullopt;
  return found->second;
}

Result<SavedGame> History::game(std::size_t index) const {
  if (auto game = decode<SavedGame>(entries_.at(index).archive)) {
    return margins_.applied_to(std::move(*game));
  }
  return Refusal{tr("This game's moves are damaged.")};
}

std::vector<std::size_t> History::find(const HistoryFilter& filter) const {
  std::vector<std::size_t> found;
  for (std::size_t place = size(); place-- > 0;) {
    const std::size_t index = order_[place];
    const GameSummary& game = entries_[index].summary;
    if (stands(game) && (filter.game.empty() || game.game == filter.game) &&
        (!filter.fortune || game.fortune() == filter.fortune) &&
        (!filter.origin || game.origin == filter.origin)) {
      found.push_back(index);
    }
  }
  return found;
}

bool History::add(HistoryEntry entry) {
  if (!indices_.try_emplace(entry.summary.id, size()).second) return false;
  if (const auto earlier = entry.summary.particulars.replaces()) replaced_.insert(*earlier);
  order_.push_back(size());
  entries_.push_back(std::move(entry));
  return true;
}

}  // namespace parlor::profiles
