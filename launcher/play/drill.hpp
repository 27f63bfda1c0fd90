// Practice: one position from the profile's own mistakes, in which to find the move that was
// missed.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "match/match.hpp"
#include "play/happening.hpp"
#include "play/room.hpp"

namespace parlor::play {

/// An answer is on the board, whether or not it has been judged.
struct Tried {
  plugin::Line line;
};
/// The engine is looking at the answer.
struct Checking {};
struct Judged {
  std::string move;
  bool right = false;  ///< After a wrong answer, the position is to be shown again.
};

using DrillNews = std::variant<Refused, Tried, Checking, Judged>;

/// Any call may throw plugin::Failure.
class Drill {
 public:
  enum class Phase : std::uint8_t { asking, checking, solved };

  /// The newest position after the one with the id `last`, unsolved ones before any that are
  /// solved. It passes over those that cannot be played now, and is null if that leaves none.
  static std::unique_ptr<Drill> next(const Room& room, std::uint64_t last = 0);

  /// `match` is at the position, in `game`.
  Drill(const Room& room, profiles::PracticePosition puzzle, std::shared_ptr<plugin::Game> game,
        match::Match match);

  const profiles::PracticePosition& puzzle() const { return puzzle_; }
  const std::shared_ptr<plugin::Game>& game() const { return game_; }
  /// Always at the position that is asked about.
  const match::Match& match() const { return match_; }
  Phase phase() const { return phase_; }
  bool revealed() const { return revealed_; }
  std::vector<DrillNews> take_news() { return std::exchange(news_, {}); }

  /// Any move that avoids the mistake is right.
  void answer(const std::string& move);
  /// After this, a right answer no longer counts as solving it.
  void reveal() { revealed_ = true; }

 private:
  void check(const plugin::Line& answered);
  void conclude(const std::string& move, bool right);

  Room room_;
  profiles::PracticePosition puzzle_;
  std::shared_ptr<plugin::Game> game_;
  match::Match match_;
  Phase phase_ = Phase::asking;
  bool revealed_ = false;
  std::vector<DrillNews> news_;
  base::Worker worker_;
};

}  // namespace parlor::play
