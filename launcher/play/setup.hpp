// How a game is set up, and the new game that comes of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/game.hpp"
#include "profiles/profile.hpp"

namespace parlor::play {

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
};

/// The profile's choices, or the game's defaults, with those of `launch` on top. Whatever the game
/// no longer offers gives way to its default.
profiles::Choices choices_for(const profiles::Profile& profile, const Info& info,
                              const Launch& launch);

/// What a new set of choices differs in. Where several differ, it is the first of these.
enum class Change : std::uint8_t {
  nothing,
  mode,   ///< Brings that mode's own game to the table.
  level,  ///< Applies at once.
  start,  ///< Who goes first, or an option: applies to a game that has not begun.
};

Change change_between(const profiles::Choices& before, const profiles::Choices& after);

/// A game without moves. `opener` is the seat to move in `position`.
profiles::SavedGame fresh_game(const Info& info, const profiles::Choices& choices,
                               const std::string& owner, const std::string& position, Seat opener);

/// The position that a pasted position or list of moves leads to.
Result<std::string> pasted_position(plugin::Game& game, std::string_view pasted);

std::optional<Seat> computer_seat(const profiles::SavedGame& game);

/// The mode that was used last has a game to go on with.
bool can_resume(const profiles::Profile& profile, std::string_view game);

/// The level of that id, which the game must have.
profiles::RatedLevel rated_level(const Info& info, const std::string& id);

/// The id of the level that is an even match, or without a rating the one that the game starts on.
std::string suggested_level(const Info& info, const profiles::GameRecord& record);

}  // namespace parlor::play
