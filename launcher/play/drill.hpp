// One exercise being worked at: the tries, the replies, and what they do to the profile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "match/coach.hpp"
#include "match/match.hpp"
#include "play/desk.hpp"
#include "play/exercise.hpp"
#include "play/happening.hpp"

namespace parlor::play {

/// A move is to be shown on the board, whether or not it has been judged.
struct Tried {
  plugin::Line line;
  std::size_t passes = 0;  ///< After it, at the end of the line.
};
struct Judged {
  match::Ply ply;
  bool right = false;   ///< Otherwise the position is to be shown again.
  bool slower = false;  ///< It is no mistake, but does not win as soon as the puzzle asks.
};
struct Replied {
  match::Ply ply;
};

using DrillNews = std::variant<Refused, Tried, Judged, Replied>;

/// Any call may throw plugin::Failure.
class Drill {
 public:
  enum class Phase : std::uint8_t { asking, checking, replying, solved };

  /// The match at the exercise's position. Refuses one that the game cannot play to its end.
  static Result<match::Match> set_out(plugin::Game& game, const Exercise& exercise);

  /// `match` has been set out at the desk. Clear the desk before a drill goes.
  Drill(const Room& room, Desk& desk, Exercise exercise, match::Match match);

  const Exercise& exercise() const { return exercise_; }
  const Info& info() const { return desk_.edition()->info; }
  /// After the moves that were right, and the replies to them.
  const match::Match& match() const { return match_; }
  Seat solver() const { return solver_; }
  /// How many moves of the solver's the solution has.
  int length() const { return length_; }
  Phase phase() const { return phase_; }
  /// There has been a wrong try, or a move has been shown.
  bool missed() const { return missed_; }
  /// In the present position: the move that has been shown, or else the last wrong try, and the
  /// reason for whichever it is. Each may be empty.
  const std::string& revealed() const { return revealed_; }
  const std::string& faulted() const { return faulted_; }
  const Reason& reason() const { return reason_; }
  std::vector<DrillNews> take_news() { return std::exchange(news_, {}); }

  /// Any move that Review would not mark is right, unless it puts off a win that was asked for.
  /// Call this in turn: see Desk.
  void answer(const std::string& move);
  /// Plays the other side's move, if one is due. Call it once the board is at rest.
  void reply();
  void reveal();

 private:
  template <class Question, class Then>
  void consult(Question question, Then then);
  void weigh(const match::Ruling& tried);
  void judge(const match::Ruling& tried, const match::Critique& critique);
  void accept(const match::Ruling& tried);
  void advance(const match::Ruling& ruling);
  void miss();
  void note(bool solved);

  Room room_;
  Desk& desk_;
  Exercise exercise_;
  match::Match match_;
  Seat solver_;
  int length_;
  std::vector<std::string> expected_;  ///< What is left of the solution.
  Phase phase_ = Phase::asking;
  bool missed_ = false;
  bool peeked_ = false;
  bool reply_asked_ = false;
  std::string revealed_;
  std::string faulted_;
  Reason reason_;
  std::vector<DrillNews> news_;
  base::Worker worker_;
};

}  // namespace parlor::play
