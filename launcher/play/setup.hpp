// How a game is set up, and the new game that comes of it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "plugin/game.hpp"
#include "profiles/profile.hpp"

namespace parlor::play {

/// Who has the other seat in a game for two. The default is a friend without a name.
struct Partner {
  profiles::Occupant who;
  std::string name;

  static Partner of(const profiles::ProfileInfo& profile);
  /// `name` has been tidied.
  static Partner visitor(std::string name);

  bool is_profile() const { return who.kind == profiles::Occupant::Kind::profile; }
  bool operator==(const Partner&) const = default;
};

/// The owner's, then the other player's.
using TimeControls = std::array<profiles::ClockSetting, 2>;

/// "5+3" is five minutes, and three seconds more for each move. "0.5+0" will do too.
Result<profiles::ClockSetting> read_time_control(std::string_view text);
std::string time_control_text(const profiles::ClockSetting& control);

/// All that is remembered of one game's table. What Choices has no field for is kept in its extras.
struct Setup : profiles::Choices {
  Partner partner;
  /// As `first` is against the computer. Here FirstMove::computer means the partner.
  profiles::FirstMove first_of_two = profiles::FirstMove::me;
  std::optional<TimeControls> clocks;
  bool turns_to_mover = false;  ///< The board, in a game for two.

  static Setup from(profiles::Choices choices);
  profiles::Choices stored() const;

  /// A game for one is played in the mode for two, with nobody in the other seat.
  bool alone() const { return opponent().kind == profiles::Occupant::Kind::nobody; }

  /// In the mode that is chosen.
  profiles::FirstMove& starter() { return mode == Mode::computer ? first : first_of_two; }
  profiles::FirstMove starter() const { return mode == Mode::computer ? first : first_of_two; }
  profiles::Occupant opponent() const {
    return mode == Mode::computer ? profiles::Occupant{} : partner.who;
  }

  bool operator==(const Setup&) const = default;
};

/// Which game to open. What is left out stays as the profile last had it.
struct Launch {
  std::string game;
  std::optional<Mode> mode;
  std::optional<std::string> level;
  std::optional<profiles::FirstMove> first;
  Options options;
  std::optional<std::string> position;  ///< Starts a new game from there.
  std::optional<std::uint64_t> seed;
  /// Plays on from this game, without saving or counting anything.
  std::optional<profiles::SavedGame> trial;
  std::optional<Partner> partner;
  std::optional<profiles::FirstMove> first_of_two;
  /// Starts a new game, unless the one under way has these.
  std::optional<TimeControls> clocks;
  bool from_review = false;  ///< Where the trial was begun.
};

/// A position of one game, apart from any moves that led to it.
struct Spot {
  std::string game;
  Options options;
  std::string position;  ///< Empty for the usual start.
};

/// Nobody's game, without moves.
profiles::SavedGame game_from(const Info& info, const Spot& spot);

/// Plays on from the end of the game's moves, in that seat and against the computer.
Launch trial_of(const profiles::SavedGame& game, Seat seat);

/// The profile's choices, or the game's defaults, with those of `launch` on top. Whatever the game
/// no longer offers gives way to its default. A random set-up's seed is not among the choices.
Setup choices_for(const profiles::Profile& profile, const Info& info, const Launch& launch);

/// What a new set of choices differs in. Where several differ, it is the first of these.
enum class Change : std::uint8_t {
  opponent,  ///< Brings the game against them to the table.
  level,     ///< Applies at once.
  start,     ///< Who goes first, the clocks, or an option: applies to a game that has not begun.
  nothing,   ///< Of the game itself.
};

Change change_between(const Setup& before, const Setup& after);

/// Where a new game begins.
struct Opening {
  std::string position;               ///< Empty for the usual start.
  std::optional<Options> options;     ///< In place of the chosen ones.
  std::optional<Seat> seat;           ///< The owner's, in place of the choice of who goes first.
  bool keeps_move = false;            ///< The owner takes the seat that is to move.
  std::optional<std::uint64_t> seed;  ///< In place of a new one.
};

/// A game without moves. `opener` is the seat to move in the opening.
profiles::SavedGame fresh_game(const Info& info, const Setup& setup,
                               const profiles::ProfileInfo& owner, const Opening& opening,
                               Seat opener);

/// That level, which may be an outside engine, has the computer's seat from now on.
void seat_level(profiles::SavedGame& game, const profiles::RatedLevel& level);
/// The level that is seated has moved. If it shares the seat with an engine, both are named.
void credit_level(profiles::SavedGame& game);
/// An outside engine is seated, or has moved. Its strength is unknown, so the game is not rated.
bool has_engine(const profiles::SavedGame& game);

std::optional<Seat> computer_seat(const profiles::SavedGame& game);
std::optional<TimeControls> time_controls_of(const profiles::SavedGame& game);

/// A person has moved in it, and it has not ended.
bool is_under_way(const profiles::SavedGame& game);
/// The game under way against the opponent who was chosen last, or else the latest against any.
std::optional<profiles::SavedGame> game_to_resume(const profiles::Profile& profile,
                                                  std::string_view game);
Launch resuming(const profiles::SavedGame& game);

}  // namespace parlor::play
