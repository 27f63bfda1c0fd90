// A profile's games under way: one for each game, mode and opponent.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/chronicle.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

/// Whatever game it meets that is concluded, it adds to the chronicle.
class GameArchive {
 public:
  /// Reads them all. Throws std::system_error.
  GameArchive(ProfileFiles& files, Chronicle& chronicle);

  std::optional<SavedGame> saved_game(std::string_view game, Mode mode,
                                      const Occupant& opponent) const;
  std::vector<SavedGame> saved_games() const;
  std::vector<const SavedGame*> at_tables() const;

  void save(SavedGame game);

  /// Of two versions the later goes on. The other is set aside if it has any move of its own.
  void take_in(const Arrival& arrival);

 private:
  struct Slot {
    SavedGame game;
    bool from_elsewhere = false;  ///< The table may still hold the version that it displaced.
  };

  void join(const SaveFile& file, SavedGame theirs, const std::string& bytes);
  void set_aside_unless_within(const SavedGame& kept, const SavedGame& dropped);
  void chronicle_if_concluded(const SavedGame& game);
  void write(const SaveFile& file);
  SavedGame as_it_counts(SavedGame game) const;

  ProfileFiles& files_;
  Chronicle& chronicle_;
  std::map<std::filesystem::path, Slot> slots_;  ///< By file.
};

}  // namespace parlor::profiles
