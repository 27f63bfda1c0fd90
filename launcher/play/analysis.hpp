// The review of one game: a position to look at, and the engine's opinion of every move.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "match/match.hpp"
#include "match/review.hpp"
#include "play/desk.hpp"
#include "play/setup.hpp"

namespace parlor::play {

enum class Direction : std::int8_t { back = -1, forward = 1 };

/// The owner's own mistakes become practice positions as they are found. Any call may throw
/// plugin::Failure.
class Analysis {
 public:
  using Opened = Result<std::unique_ptr<Analysis>>;

  /// Loads the game at the desk, and opens at the last position. Call `start` to have the moves
  /// judged. The desk must not carry on once the analysis has gone.
  static void open(const Room& room, Desk& desk, profiles::SavedGame saved,
                   std::function<void(Opened)> then);

  /// `match` is `saved`, opened at the desk.
  Analysis(const Room& room, Desk& desk, profiles::SavedGame saved, match::Match match);

  const profiles::SavedGame& saved() const { return saved_; }
  const Info& info() const { return desk_.edition()->info; }
  /// At the position that is being looked at.
  const match::Match& match() const { return match_; }
  std::size_t plies() const { return match_.plies().size(); }
  /// Of the whole game.
  const std::vector<std::string>& moves() const { return whole_.moves; }
  Verdict verdict() const { return verdict_; }

  /// Judges the positions that are left, in the background. If no position has been chosen by
  /// the end, it goes to the mistake that decided the game.
  void start();
  void stop();
  bool running() const { return running_; }
  /// How many of the `plies() + 1` positions, counted from the last.
  std::size_t judged() const { return judged_; }

  /// Of the position after that many plies.
  const std::optional<match::Assessment>& assessment(std::size_t played) const {
    return assessments_[played];
  }
  /// By ply.
  const std::vector<match::Grade>& grades() const { return grades_; }
  /// The indices of the plies that are mistakes or blunders, in order.
  std::vector<std::size_t> mistakes() const;
  /// What should have been played here, if the next move is a mistake.
  std::string better_move() const;

  /// The match follows as soon as the game has answered.
  void go_to(std::size_t played);
  /// Where the last `go_to` leads.
  std::size_t heading() const { return heading_; }
  /// To the position before the nearest mistake that way. False if there is none.
  bool go_to_mistake(Direction direction);
  /// A game that plays on from this position, and counts for nothing.
  Launch trial() const;

 private:
  void take(std::size_t played, const match::Assessment& assessment);
  void keep_for_practice(std::size_t ply);
  void finish();
  void follow_heading();

  Room room_;
  Desk& desk_;
  profiles::SavedGame saved_;
  match::Match match_;
  plugin::Line whole_;
  Verdict verdict_;
  std::size_t heading_;
  bool steered_ = false;  ///< A position has been chosen.

  std::vector<std::optional<match::Assessment>> assessments_;
  std::vector<match::Grade> grades_;
  std::size_t judged_ = 0;
  bool running_ = false;
  base::Worker worker_;
};

}  // namespace parlor::play
