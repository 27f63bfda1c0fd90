// Records on their way into a profile's history.
#include "profiles/shipment.hpp"

#include <utility>
#include <vector>

#include "base/message.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {

std::string shortfall_text(const ImportProgress& progress) {
  const auto cause = arg<"cause">(progress.failure);
  if (progress.saved == 0) {
    return tr_count(
        "The game could not be saved: {cause}. It is safe to import it again.",
        "None of the {count} games could be saved: {cause}. It is safe to import them again.",
        progress.total, cause);
  }
  return tr_count(
      "Only {count} game of {total} could be saved: {cause}. Import them again when that is put "
      "right; none will be added twice.",
      "Only {count} games of {total} could be saved: {cause}. Import them again when that is put "
      "right; none will be added twice.",
      progress.saved, arg<"total">(base::count_text(progress.total)), cause);
}

Result<Done> Shipment::add(SavedGame game) {
  ++offered_;
  game.id = salt_;
  game.origin = Origin::imported;
  game.counted = false;
  game.started = game.updated = {};
  const std::uint64_t digest = digest_of(encode(game));
  game.id = digest + equals_[digest]++;
  game.started = game.updated = now_;
  HistoryEntry entry = entry_for(game);
  if (!fits_a_volume(entry)) {
    return Refusal{tr("Game {number} is too large to keep.", arg<"number">(offered_))};
  }
  waiting_.push_back(std::move(entry));
  ++progress_.total;
  return Done{};
}

void Shipment::deliver_share(Chronicle& chronicle) {
  constexpr std::size_t most_games = 1024;
  constexpr std::size_t most_bytes = std::size_t{1} << 20U;
  const History& history = chronicle.history();
  std::vector<std::size_t> share;
  for (std::size_t bytes = 0; !delivered() && share.size() < most_games && bytes < most_bytes;) {
    HistoryEntry& entry = waiting_.front();
    const auto known = history.index_of(entry.summary.id);
    progress_.known += known ? 1 : 0;
    share.push_back(known.value_or(history.size()));
    bytes += entry.archive.size();
    chronicle.add(std::move(entry));
    waiting_.pop_front();
  }
  chronicle.commit();
  for (const std::size_t index : share) ++on_the_way_[chronicle.shelving_of(index)];
}

ImportProgress Shipment::progress(const Chronicle& chronicle, const std::string& failure) {
  std::erase_if(on_the_way_, [&](const auto& batch) {
    const bool arrived = chronicle.on_disk(batch.first);
    if (arrived) progress_.saved += batch.second;
    return arrived;
  });
  progress_.failure = on_the_way_.empty() ? "" : failure;
  return progress_;
}

}  // namespace parlor::profiles
