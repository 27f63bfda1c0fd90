// What each kind of file holds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "profiles/history.hpp"
#include "profiles/household/limits.hpp"
#include "profiles/household/play_timer.hpp"
#include "profiles/practice.hpp"
#include "profiles/saved_game.hpp"
#include "profiles/settings.hpp"
#include "profiles/storage/envelope.hpp"

namespace parlor::profiles {

struct Machine {
  MachineSettings settings;
  std::string stays_logged_in;  ///< A profile's id, or empty.
};

struct GuardianRules {
  std::string pin_hash;  ///< Empty while no PIN is set.
  std::uint32_t wrong_tries = 0;
  Time last_wrong_try;
  bool guest_is_open = false;
  std::map<std::string, Limits, std::less<>> limits;  ///< By profile id.
};

struct Identity {
  std::string name;
  std::string password_hash;  ///< Empty for no password.
  Extras extras;
};

struct Preferences {
  Settings settings;
  std::map<std::string, Choices, std::less<>> choices;  ///< By game id.
};

struct EarnedPrize {
  std::string id;
  std::string name;  ///< Kept, like the description, for when nothing offers this id any more.
  std::string description;
  Time earned;
  bool announced = false;
};

struct PrizeShelf {
  std::vector<EarnedPrize> earned;
};

struct PracticeBook {
  std::vector<PracticePosition> positions;
  int solved = 0;  ///< Includes positions that have since been dropped.
};

/// A run of games from the history. Only the last volume is ever rewritten, so finishing a game
/// costs the same however long the history is.
struct Volume {
  std::vector<HistoryEntry> entries;

  /// `size` is that of the games' archives.
  static constexpr bool is_full(std::size_t games, std::size_t size) {
    return games >= 128 || size >= std::size_t{256} * 1024;
  }
};

/// Whether a volume that is all but full could take it. The summary repeats part of the game, and
/// so can double its size.
inline bool fits_a_volume(const HistoryEntry& entry) {
  return entry.archive.size() <= std::size_t{7} << 20U;
}

/// A whole profile.
struct Bundle {
  Identity identity;
  Preferences preferences;
  PrizeShelf prizes;
  PracticeBook practice;
  PlayLog play_time;
  std::vector<SavedGame> games;
  std::vector<HistoryEntry> history;
};

}  // namespace parlor::profiles
