// Every move of one position, valued and put in order.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "match/assessor.hpp"

namespace parlor::match {

struct Candidate {
  Assessment value;
  std::vector<plugin::Ply> plies;  ///< The move, then the first of those that are expected.
};

struct Survey {
  Assessment standing;
  /// The best first. While a roll is due they are its outcomes, in the game's order.
  std::vector<Candidate> candidates;
};

struct SurveyNews {
  std::function<void(const Survey&)> deepened;
  std::function<void(float share)> progress;  ///< Of all the work, from 0 to 1.
};

/// Goes over the moves several times with more and more effort, and ends within about 15 seconds of
/// processor time. It never spends more on a position than a hint does, so that it replaces nothing
/// that a player has been told.
void survey(Assessor& assessor, const plugin::Line& line, const SurveyNews& news);

/// Puts the values of all the moves in order, with the move of the position's own search first: a
/// search of each move sees further, but no estimate is sure enough to contradict a hint by. So no
/// other estimate is left higher than that move's, and only a proof can take its place.
std::vector<Assessment> ranked(const Assessment& position, std::vector<Assessment> moves);

}  // namespace parlor::match
