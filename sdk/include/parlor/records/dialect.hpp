// The tags that mean something to the reader, and what a format calls them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "parlor/records/wording.hpp"
#include "parlor/text.hpp"

namespace parlor::records {

/// Those before `option` stand once in a game, so a second one begins the next game.
enum class TagRole : std::uint8_t {
  first,
  second,
  result,
  position,
  moves,
  event,
  option,
  typed,
  other
};
inline constexpr std::size_t tag_role_count = static_cast<std::size_t>(TagRole::other) + 1;

/// The defaults are those of the plain move list, which every dialect reads too.
struct Dialect {
  std::array<std::string_view, 2> players{"First", "Second"};
  std::string_view position = "Position";
  bool move_numbers = false;                ///< Whether they are written.
  std::array<std::string_view, 2> seats{};  ///< Other names for the sides, as in "Orange a1".
  /// How each `Verdict` is written. The reader must know them: see `result_named`.
  std::array<std::string_view, 4> results{result_text(Verdict::ongoing),
                                          result_text(Verdict::first), result_text(Verdict::second),
                                          result_text(Verdict::draw)};

  TagRole role(std::string_view tag) const {
    const std::string name = lower(tag);
    if (name == "first" || name == lower(players[0])) return TagRole::first;
    if (name == "second" || name == lower(players[1])) return TagRole::second;
    // Read as any other tag, the FEN of another game would leave a record that looks sound.
    if (name == "position" || name == "fen" || name == lower(position)) return TagRole::position;
    if (name == "result") return TagRole::result;
    if (name == "moves") return TagRole::moves;
    if (name == "typedmoves") return TagRole::typed;
    if (name == "event") return TagRole::event;
    return name == "option" ? TagRole::option : TagRole::other;
  }
};

}  // namespace parlor::records
