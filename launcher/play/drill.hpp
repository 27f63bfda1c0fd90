// Practice: one position from the profile's own mistakes, in which to find the move that was
// missed.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "match/match.hpp"
#include "play/desk.hpp"
#include "play/happening.hpp"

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

  using Found = std::function<void(std::unique_ptr<Drill>)>;

  /// Loads at the desk the newest position after the one with the id `last`, unsolved ones before
  /// any that are solved. It passes over those that cannot be played now, and is null if that
  /// leaves none. Clear the desk before a drill goes.
  static void next(const Room& room, Desk& desk, std::uint64_t last, const Found& found);

  /// `match` is at the position, opened at the desk.
  Drill(const Room& room, Desk& desk, profiles::PracticePosition puzzle, match::Match match);

  const profiles::PracticePosition& puzzle() const { return puzzle_; }
  const Info& info() const { return desk_.edition()->info; }
  /// Always at the position that is asked about.
  const match::Match& match() const { return match_; }
  Phase phase() const { return phase_; }
  bool revealed() const { return revealed_; }
  std::vector<DrillNews> take_news() { return std::exchange(news_, {}); }

  /// Any move that avoids the mistake is right. Call this in turn: see Desk.
  void answer(const std::string& move);
  /// After this, a right answer no longer counts as solving it.
  void reveal() { revealed_ = true; }

 private:
  void weigh(const plugin::Line& answered);
  void check(const plugin::Line& answered);
  void conclude(const std::string& move, bool right);

  Room room_;
  Desk& desk_;
  profiles::PracticePosition puzzle_;
  match::Match match_;
  Phase phase_ = Phase::asking;
  bool revealed_ = false;
  std::vector<DrillNews> news_;
  base::Worker worker_;
};

}  // namespace parlor::play
