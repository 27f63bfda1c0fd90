// Records on their way into a profile's history.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>

#include "profiles/chronicle.hpp"
#include "profiles/done.hpp"

namespace parlor::profiles {

struct ImportProgress {
  std::size_t total = 0;
  std::size_t saved = 0;  ///< On the disk, the known ones included.
  std::size_t known = 0;  ///< Those that the history already had.
  std::string failure;    ///< Why no more can be saved, as a phrase. Empty while all goes well.

  bool finished() const { return saved == total || !failure.empty(); }
};

/// What to say of an import that has failed: how many games were saved, and what to do.
std::string shortfall_text(const ImportProgress& progress);

/// The games of one file or paste. It may be filled on any thread, and is then handed to the
/// profile a share at a time.
///
/// A game's id is made from all that it holds, and from how many equal games came before it in the
/// shipment. So equal games in a file are all kept, and importing the file again adds none.
class Shipment {
 public:
  /// With another `salt`, the same games are other games.
  explicit Shipment(Time now, std::uint64_t salt = 0) : now_(now), salt_(salt) {}

  /// Refuses a game that is too large to store (7 MiB).
  Result<Done> add(SavedGame game);
  bool delivered() const { return waiting_.empty(); }

  /// Moves as many games as take a few milliseconds.
  void deliver_share(Chronicle& chronicle);
  /// `failure` is that of the last try at the disk. It counts only if it has held up any game.
  ImportProgress progress(const Chronicle& chronicle, const std::string& failure);

 private:
  Time now_;
  std::uint64_t salt_;
  std::deque<HistoryEntry> waiting_;
  std::map<std::uint64_t, std::uint64_t> equals_;  ///< How many games have had each digest.
  std::map<Shelving, std::size_t> on_the_way_;     ///< How many games go with each write.
  std::size_t offered_ = 0;
  ImportProgress progress_;
};

}  // namespace parlor::profiles
