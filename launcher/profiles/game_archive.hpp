// A profile's games: the one in play of each kind and mode, the history, and the records from it.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "profiles/done.hpp"
#include "profiles/history.hpp"
#include "profiles/progress/tally.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

class GameArchive {
 public:
  /// Reads them all. Throws std::system_error.
  explicit GameArchive(ProfileFiles& files);

  std::optional<SavedGame> saved_game(std::string_view game, Mode mode) const;
  std::vector<SavedGame> saved_games() const;

  /// The first time that a game has a result, it also joins the history.
  void save(SavedGame game);
  /// All join the history, or none.
  Result<Done> import_games(std::vector<SavedGame> games);

  const History& history() const { return history_; }
  const Tally& tally() const { return tally_; }

 private:
  using Slot = std::pair<std::string, Mode>;

  struct LastVolume {
    int number = 1;
    std::size_t first_entry = 0;
    std::size_t size = 0;  ///< Of its games' archives.
  };

  void load_history();
  void load_games();
  void add_to_history(HistoryEntry entry);
  void write_last_volume();

  ProfileFiles& files_;
  std::map<Slot, SavedGame> games_;
  History history_;
  Tally tally_;
  LastVolume last_volume_;
};

}  // namespace parlor::profiles
