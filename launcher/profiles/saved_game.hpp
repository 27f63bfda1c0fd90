// A game as it is stored: what replays it, and what replay cannot recover.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/info.hpp"
#include "parlor/record.hpp"
#include "parlor/rules.hpp"

namespace parlor::profiles {

using Time = std::chrono::sys_seconds;

/// Named values that need no field of their own. Every release keeps those it does not know.
using Extras = std::map<std::string, std::string, std::less<>>;

using parlor::Mode;

enum class Origin : std::uint8_t { played, imported };

/// A result from the side of the profile's owner.
enum class Fortune : std::uint8_t { win, loss, tie };

/// "two-players" or "computer".
std::string_view id_of(Mode mode);
/// What scripts and `profile show` call the mode of a game for one.
inline constexpr const char* one_player_id = "one-player";
/// The same for a game with a friend at another computer.
inline constexpr const char* network_id = "network";

/// One of a game's computer opponents.
struct RatedLevel {
  std::string id;
  int rank = 0;       ///< Its place in the game's ladder; the weakest is 0.
  int rating = 1500;  ///< Declared by the game, or default_level_rating().

  bool operator==(const RatedLevel&) const = default;
};

/// A header of an imported record, such as Event or Date.
struct Tag {
  std::string name;
  std::string value;

  bool operator==(const Tag&) const = default;
};

/// Who has a seat.
struct Occupant {
  enum class Kind : std::uint8_t {
    implied,  ///< The owner in their own seat; in the other, the computer or an unnamed friend.
    profile,
    visitor,
    network_friend = 5,
    nobody,  ///< The second seat of a game for one.
  };

  Kind kind = Kind::implied;
  std::string id;  ///< Tells one of a kind from another: a profile's id, a visitor's name_key().

  auto operator<=>(const Occupant&) const = default;
};

/// How a game came to its end, apart from any words for it.
enum class EndingKind : std::uint8_t {
  by_rules,  ///< Replaying the moves tells the rest. Also while the game goes on.
  resignation,
  agreement,
  time,
  unfinished,  ///< Given up for another game. It has no verdict, and counts for nothing.
};

/// One side's clock at the start.
struct ClockSetting {
  std::chrono::milliseconds time{};
  std::chrono::milliseconds increment{};

  bool operator==(const ClockSetting&) const = default;
};

/// What format 2 adds to a game and to its summary. While all of it is as it starts, version 1.0
/// can read the game, so set nothing that the other fields already imply.
struct Particulars {
  std::array<Occupant, 2> occupants;  ///< By seat.
  EndingKind ending = EndingKind::by_rules;
  bool unrated = false;  ///< Even without hint or undo, as from a set position.
  std::optional<std::array<ClockSetting, 2>> clock_settings;
  std::optional<std::int32_t> score;  ///< The merit of a finished game for one.
  Extras extras;                      ///< Unlike a game's own, these are in its summary too.

  /// It is a game for one, whose player has the first seat.
  bool alone() const { return occupants[1].kind == Occupant::Kind::nobody; }
  bool over_network() const;
  /// The id of an earlier telling of the same game, which no longer counts.
  std::optional<std::uint64_t> replaces() const;
  void set_replaces(std::uint64_t id);
  /// Empty if there is none of that name.
  std::string extra(std::string_view name) const;

  bool operator==(const Particulars&) const = default;
};

/// The clocks of a timed game. Format 2.
struct ClockReadings {
  std::array<std::chrono::milliseconds, 2> left{};         ///< Now, by seat.
  std::vector<std::chrono::milliseconds> after_each_move;  ///< What its maker had left.

  bool operator==(const ClockReadings&) const = default;
};

/// A random number that tells one game from all others.
std::uint64_t new_game_id();

struct SavedGame {
  /// Stays the same through undo and resume, which is how a game is counted only once.
  std::uint64_t id = new_game_id();
  std::string game;
  std::uint32_t rules_version = 1;
  Options options;
  std::string start;  ///< Empty for the usual start.
  std::uint64_t seed = 0;
  Mode mode = Mode::two_players;
  Seat seat = Seat::first;  ///< The owner's. The computer or a friend has the other.
  std::array<std::string, 2> players;

  std::vector<std::string> moves;
  std::vector<std::string> redo;  ///< Moves that were undone, the next to redo first.
  Verdict verdict = Verdict::ongoing;
  std::string reason;

  RatedLevel level;
  RatedLevel lowest_level;  ///< The one that a result is credited to.
  bool used_hint = false;
  bool used_undo = false;

  // The profile fills in these four.
  Origin origin = Origin::played;
  bool counted = false;
  Time started;
  Time updated;

  std::vector<Tag> tags;
  std::vector<Note> notes;
  Extras extras;

  Particulars particulars;
  std::optional<ClockReadings> clocks;

  const Occupant& opponent() const { return particulars.occupants[index(other(seat))]; }
  bool alone() const { return particulars.alone(); }
  bool over_network() const { return particulars.over_network(); }
  /// It has a result or was given up, and so belongs in the history.
  bool concluded() const {
    return verdict != Verdict::ongoing || particulars.ending == EndingKind::unfinished;
  }

  /// Sets `level`, and `lowest_level` if this is the first or the lowest so far.
  void use_level(const RatedLevel& next);

  bool operator==(const SavedGame&) const = default;
};

/// What lists and records need to know of a game in the history.
struct GameSummary {
  std::uint64_t id = 0;
  std::string game;
  Mode mode = Mode::two_players;
  Origin origin = Origin::played;
  Seat seat = Seat::first;
  std::array<std::string, 2> players;
  Verdict verdict = Verdict::ongoing;
  std::string reason;
  RatedLevel level;       ///< The lowest used.
  bool assisted = false;  ///< By hint or undo.
  std::uint32_t plies = 0;
  Time finished;
  Particulars particulars;

  /// Nothing for an imported game, in which the owner took no side.
  std::optional<Fortune> fortune() const;

  bool operator==(const GameSummary&) const = default;
};

GameSummary summarise(const SavedGame& game);

}  // namespace parlor::profiles
