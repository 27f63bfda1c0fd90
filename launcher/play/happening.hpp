// What happens at the table. A screen turns it into words, motion and sound.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include "plugin/game.hpp"

namespace parlor::play {

/// Whether the last move is still being shown. The computer's next one waits for that.
enum class Motion : std::uint8_t { at_rest, moving };

/// The desk has begun afresh, perhaps with another copy of the game, and needs a new board.
struct Loaded {};
/// The position has changed other than by a move: it was opened, or a move was taken back.
struct SetOut {};
/// A move has been played, with any passes after it.
struct Moved {};
/// The game is over, and not by a move.
struct Ended {};
/// The board is to show another of the game's positions, in place of the one after `from` plies.
struct Looked {
  std::size_t from = 0;
};
/// That seat offers a draw.
struct Offered {
  Seat seat = Seat::first;
};
/// That seat will not have one.
struct Declined {
  Seat seat = Seat::first;
};
/// A move was not allowed, for the game's own reason.
struct Refused {
  std::string reason;
};
/// A game could not start from a position, or an outside engine could not.
struct NotStarted {
  std::string reason;
};
/// An outside engine has answered, and takes the computer's seat.
struct EngineSeated {};
/// The search for a hint has begun.
struct HintAsked {};
struct Hinted {
  plugin::Ply ply;
  Proof proof = Proof::none;
  int distance = -1;  ///< Plies to the end, when proven and known.
  Reason why;
};
enum class Remark : std::uint8_t {
  nothing_to_undo,
  nothing_to_redo,
  applies_from_next_game,
  reloaded,   ///< The game's file was replaced.
  file_gone,  ///< The copy that is loaded plays on.
};

using Happening = std::variant<Loaded, SetOut, Moved, Ended, Looked, Offered, Declined, Refused,
                               NotStarted, EngineSeated, HintAsked, Hinted, Remark>;

}  // namespace parlor::play
