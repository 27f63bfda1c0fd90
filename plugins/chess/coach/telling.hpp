// A tactic in the coach's words.
#pragma once

#include <string>

#include <parlor/coach.hpp>

#include "coach/tactic.hpp"

namespace chess {

/// A tactic with its position and its first move, ready to be put into words.
class Telling {
 public:
  Telling(const Position& position, Move move, const Tactic& tactic)
      : pieces_(position.pieces()), side_(position.turn()), move_(move), tactic_(tactic) {}

  /// The opponent's answer to a mistake.
  parlor::Reason allowed() const;
  parlor::Reason missed() const;
  parlor::Reason advised() const;

 private:
  using Idea = Tactic::Idea;

  Kind striker() const { return pieces_.kind_at(move_.from()); }
  std::string the(Square square) const;
  std::string kind() const;
  std::string name() const;
  std::string how() const;
  std::string allowance() const;
  std::string omission() const;
  std::string advice() const;
  parlor::Reason told(const std::string& prefix, const std::string& sentence) const;

  Placement pieces_;
  Seat side_;
  Move move_;
  Tactic tactic_;
};

}  // namespace chess
