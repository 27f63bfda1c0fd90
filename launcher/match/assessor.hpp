// The one judge of positions and moves, for hints, reviews, practice and analysis.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "match/notebook.hpp"

namespace parlor::match {

/// Effort is processor time, so a busy machine makes it slower and no weaker. Whatever it finds
/// goes into the notebook, and whatever is there is not searched again, so all who share one agree.
///
/// It is made for one job, on that job's thread. Lines and moves must be ones that the game
/// accepts, as it prints them. Any call may throw plugin::Failure, as all do once `stop` is
/// requested.
class Assessor {
 public:
  Assessor(plugin::Game& game, Notebook& notebook, std::stop_token stop = {})
      : game_(game), notebook_(notebook), stop_(std::move(stop)) {}

  plugin::Game& game() const { return game_; }

  /// With the best move. Where a roll is due, it is the mean of the outcomes.
  Assessment position(const plugin::Line& line, Effort effort,
                      const plugin::Progress& progress = {});
  /// The value of one legal move.
  Assessment move(const plugin::Line& line, const std::string& move, Effort effort);
  /// The value of every legal move, the best first. The effort is for each.
  std::vector<Assessment> moves(const plugin::Line& line, Effort effort);

  /// `value`, with its line cut to what is legal and carried on by brief searches, until it has
  /// that many plies, the game ends or a roll is due. A win that is a little further off is played
  /// to its end.
  Assessment played_out(const plugin::Line& line, Assessment value, std::size_t plies);

  /// See Notebook.
  void stand_by(const plugin::Line& line, Assessment told);
  /// The chance that one of the game's levels gives the seat to move. It is not remembered.
  float as_seen_by(const std::string& level, const plugin::Line& line);

 private:
  std::uint64_t key(const plugin::Line& line) const { return key_of(game_.info(), line); }
  Assessment searched(const plugin::Line& line, const plugin::Status& status, Effort effort,
                      const plugin::Progress& progress);
  Assessment mean_of_rolls(plugin::Line line, const plugin::Status& status, Effort effort);
  void heed_stop() const;

  plugin::Game& game_;
  Notebook& notebook_;
  std::stop_token stop_;
};

}  // namespace parlor::match
