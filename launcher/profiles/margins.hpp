// What has been written beside a game since it joined the history, which itself never changes.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "profiles/saved_game.hpp"

namespace parlor::profiles {

struct Margin {
  /// In place of the variations among the game's own notes.
  std::optional<std::vector<Note>> variations;
  Extras extras;

  bool operator==(const Margin&) const = default;
};

struct Margins {
  std::map<std::uint64_t, Margin> by_game;

  /// Null if nothing has been written beside that game.
  const Margin* find(std::uint64_t game) const;
  /// The game with the variations that it has now.
  SavedGame applied_to(SavedGame game) const;
  /// Takes in whatever only the other has.
  void join(const Margins& theirs);
};

}  // namespace parlor::profiles
