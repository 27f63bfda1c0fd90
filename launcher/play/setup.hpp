// How a game is set up, and the new game that comes of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "plugin/game.hpp"
#include "profiles/profile.hpp"

namespace parlor::screens {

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

/// A game without moves. `opener` is the seat to move in `position`.
profiles::SavedGame fresh_game(const Info& info, const profiles::Choices& choices,
                               const std::string& owner, const std::string& position, Seat opener);

plugin::Line line_of(const profiles::SavedGame& game);
std::optional<Seat> computer_seat(const profiles::SavedGame& game);
/// The level of that id, which the game must have.
profiles::RatedLevel rated_level(const Info& info, const std::string& id);

}  // namespace parlor::screens
