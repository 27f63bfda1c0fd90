#include "profiles/network_keeper.hpp"

#include <algorithm>
#include <utility>

namespace parlor::profiles {
namespace {

bool join_network_books(NetworkBook& ours, const NetworkBook& theirs) {
  for (const auto& [code, entry] : theirs.entries) {
    NetworkEntry& own = ours.entries[code];
    if (entry.edition > own.edition) own = entry;
  }
  ours.extras.insert(theirs.extras.begin(), theirs.extras.end());
  if (ours.settings == NetworkSettings{}) ours.settings = theirs.settings;
  return theirs.settings == ours.settings || theirs.settings == NetworkSettings{};
}

}  // namespace

NetworkKeeper::NetworkKeeper(ProfileFiles& files)
    : files_(files), book_(files.read<NetworkBook>(files.folder().network(), join_network_books)) {}

void NetworkKeeper::keep(const std::string& code, std::string docket) {
  // A removal is remembered for so many writes, so that an older copy does not undo it.
  constexpr std::uint64_t remembered = 10'000;
  std::uint64_t edition = 0;
  for (const auto& [other, entry] : book_.entries) edition = std::max(edition, entry.edition);
  std::erase_if(book_.entries, [&](const auto& item) {
    return item.second.docket.empty() && edition - item.second.edition > remembered;
  });
  book_.entries[code] = {edition + 1, std::move(docket)};
  files_.write(files_.folder().network(), book_);
}

void NetworkKeeper::set_settings(NetworkSettings settings) {
  if (settings == book_.settings) return;
  book_.settings = std::move(settings);
  files_.write(files_.folder().network(), book_);
}

void NetworkKeeper::take_in(const Arrival& arrival) {
  files_.join(arrival, book_, join_network_books);
}

}  // namespace parlor::profiles
