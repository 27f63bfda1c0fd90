// Hands out a position's legal moves, the likeliest first, and lists none before it is needed.
#pragma once

#include <array>
#include <cstdint>

#include "ai/history.hpp"

namespace chess {

/// The order is: the remembered move, captures that lose nothing, the killer (a quiet move that
/// refuted a neighbouring position), the other quiet moves, and the losing captures.
class MovePicker {
 public:
  /// The two moves may be illegal here. The other arguments must outlive the picker.
  MovePicker(const Position& position, const History& history, const Circumstances& circumstances,
             Move remembered, Move killer)
      : position_(position),
        history_(history),
        circumstances_(circumstances),
        remembered_(remembered),
        killer_(killer) {}

  /// No move when all have been given.
  Move next();

  void skip_quiet_moves() { quiet_wanted_ = false; }
  void skip_losing_captures() { losing_wanted_ = false; }

 private:
  enum class Stage : std::uint8_t { remembered, list_noisy, noisy, list_quiet, quiet, losing };

  struct Candidate {
    int promise;
    Move move;
  };

  void list_noisy();
  void list_quiet();
  Move take_best();
  Move next_sound_capture();

  const Position& position_;
  const History& history_;
  const Circumstances& circumstances_;
  Move remembered_;
  Move killer_;
  Stage stage_ = Stage::remembered;
  bool quiet_wanted_ = true;
  bool losing_wanted_ = true;
  std::array<Candidate, 256> candidates_;
  std::size_t candidate_count_ = 0;
  Moves losing_;
  std::size_t losing_given_ = 0;
};

}  // namespace chess
