// The prizes that every game shares, and those that a game declares.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "profiles/progress/tally.hpp"
#include "profiles/saved_game.hpp"

namespace parlor::profiles {

/// The id of the prize for finishing any game.
inline constexpr const char* first_game_prize = "first-game";

/// A board or piece style that a prize unlocks. Style 0 needs none.
struct Style {
  enum class Kind : std::uint8_t { board, pieces };

  Kind kind = Kind::board;
  int number = 0;

  bool operator==(const Style&) const = default;
};

/// What a prize is for, so that like prizes can look alike.
enum class PrizeFamily : std::uint8_t { playing, winning, level, streak, practice, game };

struct PrizeStanding {
  std::string id;  ///< A game's own is "GAME/ID".
  std::string name;
  std::string description;
  PrizeFamily family = PrizeFamily::game;
  int progress = 0;  ///< From 0 to `goal`.
  int goal = 1;
  std::optional<Style> unlocks;
  std::optional<Time> earned;

  /// Empty for a shared one.
  std::string game() const {
    return id.substr(0, id.find('/') == std::string::npos ? 0 : id.find('/'));
  }
};

/// A prize as a game's plugin declares it.
struct GamePrize {
  std::string game;
  std::string id;
  std::string name;
  std::string description;
};

/// What the shared prizes are judged by.
struct Feats {
  const Tally& tally;
  int positions_solved = 0;
  int days_in_a_row = 0;
};

/// The shared prizes with their progress, in the order to show them. `earned` is left empty.
std::vector<PrizeStanding> shared_prizes(const Feats& feats);

PrizeStanding as_prize(const GamePrize& declared);

}  // namespace parlor::profiles
