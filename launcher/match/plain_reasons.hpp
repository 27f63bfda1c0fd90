// What can be said of a move in any game: what its line proves, or what it does to the score.
#pragma once

#include "match/assessment.hpp"

namespace parlor::match {

/// The lines of the moves must be legal from the end of `line`.
Reason reason_against(plugin::Game& game, const plugin::Line& line, const Assessment& played,
                      const Assessment& better);
Reason reason_in_favour(plugin::Game& game, const plugin::Line& line, const Assessment& advised);

}  // namespace parlor::match
