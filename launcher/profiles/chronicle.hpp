// A profile's history as it lies in volumes on the disk, and the records that follow from it.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "profiles/history.hpp"
#include "profiles/progress/tally.hpp"
#include "profiles/storage/documents.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

/// The write that first takes a game to the disk.
struct Shelving {
  int volume = 0;
  Revision revision = 0;  ///< 0 for a game that was read from there.

  auto operator<=>(const Shelving&) const = default;
};

/// A volume only ever gains games: two versions of it are joined into one that has the games of
/// both. So a game may lie in several volumes, and counts where it first appears.
class Chronicle {
 public:
  /// Whether anything else in the profile shows that a game has been finished.
  enum class Past : std::uint8_t { unknown, has_games };

  /// Reads every volume, and says if any is missing. Throws std::system_error.
  Chronicle(ProfileFiles& files, Past past);

  const History& history() const { return history_; }
  const Tally& tally() const { return tally_; }

  /// Does nothing if a game with that id is here.
  void add(HistoryEntry entry);
  /// A volume, the index or the margins.
  void take_in(const Arrival& arrival);
  /// Writes what the two calls above have changed.
  void commit();
  /// Brings the order and the tally up to date with what has been taken in.
  void recount();

  /// Writes at once. An empty margin is removed.
  void set_margin(std::uint64_t game, Margin margin);

  Shelving shelving_of(std::size_t index) const { return shelvings_.at(index); }
  bool on_disk(const Shelving& shelving) const;

 private:
  struct Binding {
    std::vector<std::size_t> games;  ///< Indices into the history.
    VolumeLoad load;
    bool closed = false;  ///< Its file could not be used, and takes no games.
  };

  void check_for_missing(const std::set<int>& present, Past past);
  void join(const SaveFile& file, Volume theirs, const std::string& bytes);
  std::vector<std::size_t> merged(const std::vector<std::size_t>& ours,
                                  std::vector<std::size_t> theirs) const;
  void shelve(std::size_t index);
  void write_volume(int number);

  ProfileFiles& files_;
  History history_;
  Tally tally_;
  HistoryIndex index_;
  std::map<int, Binding> volumes_;
  std::deque<Shelving> shelvings_;  ///< By index.

  std::set<int> changed_;  ///< Since the last `commit`.
  bool index_changed_ = false;
  bool joined_ = false;  ///< Since the last `recount`.
};

}  // namespace parlor::profiles
