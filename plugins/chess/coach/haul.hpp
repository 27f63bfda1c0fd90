// What a line of play wins and loses.
#pragma once

#include <array>
#include <span>
#include <string>

#include "board/position.hpp"

namespace chess {

/// The pieces that the side to move takes and gives in a line, less those that are traded evenly.
/// A line that stops in the middle of an exchange is played on to the end of it.
class Haul {
 public:
  Haul(Position position, std::span<const Move> line);

  /// In the points that beginners are taught, promotions included.
  int gain() const { return gain_; }

  /// Whether the gain is that of its captures alone.
  bool by_captures() const { return !promotion_; }

  /// For whichever side gains: "a rook for a knight", "two pawns".
  std::string words() const;

 private:
  void count(Position& position, Move move);

  Seat side_;
  std::array<int, all_kinds.size()> taken_{};  ///< By kind; negative for those given.
  int gain_ = 0;
  bool promotion_ = false;
};

}  // namespace chess
