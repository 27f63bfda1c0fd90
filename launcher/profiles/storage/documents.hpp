// What each kind of file holds.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "profiles/history.hpp"
#include "profiles/household/limits.hpp"
#include "profiles/household/play_timer.hpp"
#include "profiles/household/time_zone.hpp"
#include "profiles/network_book.hpp"
#include "profiles/practice.hpp"
#include "profiles/puzzle_log.hpp"
#include "profiles/saved_game.hpp"
#include "profiles/settings.hpp"
#include "profiles/storage/envelope.hpp"
#include "profiles/theme_choice.hpp"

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

/// What goes with one profile's Limits.
struct LimitsAnnex {
  TimeZone zone;  ///< The guardian's, when they were set.
  Extras extras;
};

/// The rules that came after version 1.0. They have a file of their own, since 1.0 would take a
/// guardian's file that it cannot read for "no PIN".
struct GuardianAnnex {
  std::map<std::string, LimitsAnnex, std::less<>> limits;  ///< By profile id.
  Extras extras;
};

struct Identity {
  std::string name;
  std::string password_hash;  ///< Empty for no password.
  Extras extras;
};

struct Preferences {
  Settings settings = following_system(Settings{});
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

/// A run of games from the history. New games go into the last volume, so finishing one costs
/// the same however long the history is.
struct Volume {
  std::vector<HistoryEntry> entries;
};

/// How full a volume is.
struct VolumeLoad {
  std::size_t games = 0;
  std::size_t size = 0;  ///< Of the games' archives.
  Format format = first_format;

  void add(const HistoryEntry& entry) {
    ++games;
    size += entry.archive.size();
    format = std::max(format, entry.format);
  }

  /// A game that needs a later format begins a new volume, and so hides none from earlier releases.
  bool has_room_for(const HistoryEntry& entry) const {
    return games == 0 || (games < 128 && size < std::size_t{256} * 1024 && entry.format <= format);
  }
};

/// Whether a volume that is all but full could take it. The summary repeats part of the game, and
/// so can double its size.
inline bool fits_a_volume(const HistoryEntry& entry) {
  return entry.archive.size() <= std::size_t{7} << 20U;
}

/// Which volumes there should be, so that the loss of one is noticed.
struct HistoryIndex {
  int highest = 0;  ///< Of all that there have been. No number is used twice.
  std::vector<std::int32_t> volumes;
};

/// A whole profile.
struct Bundle {
  Identity identity;
  Preferences preferences;
  PrizeShelf prizes;
  PracticeBook practice;
  PlayLog play_time;
  std::vector<SavedGame> games;
  std::vector<HistoryEntry> history;
  Margins margins;
  PuzzleLog puzzles;
};

}  // namespace parlor::profiles
