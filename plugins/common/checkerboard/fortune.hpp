// What a line of play does to one seat's pieces, and which combination that is.
#pragma once

#include <cstdint>
#include <vector>

#include "checkerboard/ply.hpp"

namespace checkerboard {

/// A line of play, as the coach is given it.
struct Sequel {
  std::vector<Ply> plies;
  bool capture_open = false;  ///< A capture could follow its last move.
  bool ends_game = false;
};

/// All but the first come only of flying kings and the majority rule. A later name is preferred.
enum class Shot : std::uint8_t {
  plain,
  majority,  ///< The opponent may not choose a smaller capture.
  trap,      ///< It takes a king.
  king,      ///< It crowns a king, which the line does not lose again.
  turkish,   ///< It takes a king that the king's own victims have stopped.
};

/// The exchange is the line's first run of captures, with the offers that keep it going. It counts
/// only if it begins soon, and the line shows its end.
struct Fortune {
  Path taken;  ///< The squares of what the seat captures in the exchange.
  int lost = 0;
  Shot shot = Shot::plain;
  int gain = 0;   ///< Captures less losses, in the whole line.
  int worth = 0;  ///< The same, with a flying king as three men.
  Path crowns;    ///< Where its men are crowned, in the whole line.

  /// The exchange wins pieces, and the line does not give them back.
  bool wins_pieces() const {
    const auto surplus = std::ssize(taken) - lost;
    return surplus > 0 && gain >= surplus;
  }

  /// The exchange wins pieces, or gives men for a king that is worth more.
  bool pays() const {
    return worth > 0 && (wins_pieces() || (shot >= Shot::trap && std::ssize(taken) <= lost));
  }
};

/// The line has at least one ply.
Fortune fortune_of(parlor::Seat seat, const Sequel& line);

}  // namespace checkerboard
