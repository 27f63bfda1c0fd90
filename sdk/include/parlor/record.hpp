// One game as a record file holds it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "parlor/rules.hpp"

namespace parlor {

struct Note {
  enum class Kind : std::uint8_t { comment, variation };

  std::uint32_t ply = 0;  ///< How many of the game's moves stand before it.
  Kind kind = Kind::comment;
  std::string text;  ///< Without its brackets.

  friend bool operator==(const Note&, const Note&) = default;
};

struct Record {
  std::array<std::string, 2> players;
  Verdict verdict = Verdict::ongoing;  ///< As the record states it: the loser may have resigned.
  std::vector<std::pair<std::string, std::string>> tags;  ///< The others: event, date and so on.
  Options options;
  std::string position;            ///< Empty for the usual start.
  std::vector<std::string> moves;  ///< As the game prints them, passes included.
  std::vector<Note> notes;
  std::string error;  ///< Why this game could not be read, naming the move.

  friend bool operator==(const Record&, const Record&) = default;
};

}  // namespace parlor
