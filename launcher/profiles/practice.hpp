// A position from one of the profile's own mistakes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "profiles/saved_game.hpp"

namespace parlor::profiles {

struct PracticePosition {
  std::uint64_t id = 0;  ///< Given by the profile.
  std::string game;
  Options options;
  std::string start;
  std::vector<std::string> moves;  ///< From `start` to the position.
  std::string better_move;
  std::string played_move;
  bool solved = false;
  Extras extras;

  bool operator==(const PracticePosition&) const = default;
};

}  // namespace parlor::profiles
