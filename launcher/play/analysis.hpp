// The review of one game: a position to look at, and the coach's opinion of every move.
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
#include "play/demonstration.hpp"
#include "play/desk.hpp"
#include "play/setup.hpp"

namespace parlor::play {

enum class Direction : std::int8_t { back = -1, forward = 1 };

/// The owner's own mistakes that could have been seen become practice positions as they are found.
/// Any call may throw plugin::Failure.
class Analysis {
 public:
  using Opened = Result<std::unique_ptr<Analysis>>;

  /// A game, replayed at the desk.
  struct Replayed {
    profiles::SavedGame saved;
    match::Match match;
    std::optional<match::Review> review;  ///< If one was kept with it.
  };

  /// Loads the game at the desk, and opens at the last position. Call `start` to have the moves
  /// judged. The desk must not carry on once the analysis has gone.
  static void open(const Room& room, Desk& desk, profiles::SavedGame saved,
                   std::function<void(Opened)> then);

  Analysis(const Room& room, Desk& desk, Replayed game);

  const profiles::SavedGame& saved() const { return saved_; }
  const Info& info() const { return desk_.edition()->info; }
  /// At the position that is being looked at.
  const match::Match& match() const { return match_; }
  std::size_t plies() const { return match_.plies().size(); }
  /// Of the whole game.
  const std::vector<std::string>& moves() const { return whole_.moves; }
  const std::optional<match::Ending>& ending() const { return ending_; }
  Verdict verdict() const { return ending_ ? ending_->verdict : Verdict::ongoing; }
  /// The owner's seat, unless the game was imported or the seats had no names.
  std::optional<Seat> own_seat() const;

  /// Judges the moves in the background, unless that is done. If no position has been chosen by
  /// the end, it goes to the first of the turning points.
  void start();
  void stop();
  bool running() const { return running_; }
  bool finished() const { return finished_; }

  const match::Review& review() const { return review_; }
  std::vector<std::size_t> turning_points() const {
    return review_.turning_points(own_seat(), verdict());
  }
  /// The one that is about to be made, unless the move before it was asked for. Else null.
  const match::Mistake* mistake() const;

  /// The match follows as soon as the game has answered.
  void go_to(std::size_t played);
  /// To the position before that ply if it is a mistake; otherwise, or from there, to the one
  /// after.
  void go_to_ply(std::size_t ply);
  /// Where the last `go_to` leads.
  std::size_t heading() const { return heading_; }
  /// To the position before the nearest mistake that way. False if there is none.
  bool go_to_mistake(Direction direction);

  /// Begins the demonstration of `mistake`, if there is one. Going anywhere ends it.
  void show_me();
  std::optional<Demonstration>& demonstration() { return demonstration_; }
  const std::optional<Demonstration>& demonstration() const { return demonstration_; }

  /// A game that plays on from this position, and counts for nothing.
  Launch trial() const;

 private:
  void take(std::size_t ply, const match::Mistake& mistake);
  void finish();
  void go_to_turning_point();
  void follow_heading();

  Room room_;
  Desk& desk_;
  profiles::SavedGame saved_;
  match::Match match_;
  plugin::Line whole_;
  std::optional<match::Ending> ending_;
  std::size_t heading_;
  bool steered_ = false;       ///< A position has been chosen.
  bool on_last_move_ = false;  ///< It was chosen for the move that leads to it.
  std::optional<Demonstration> demonstration_;

  bool finished_;
  match::Review review_;
  bool running_ = false;
  base::Worker worker_;
};

}  // namespace parlor::play
