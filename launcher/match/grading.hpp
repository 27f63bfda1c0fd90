// What makes a move a mistake in a given game.
#pragma once

#include <algorithm>

#include "match/assessment.hpp"

namespace parlor::match {

/// Where dice decide much, no one move decides a great deal, so its cost counts for more.
inline float weight_of_costs(const Info& info) { return info.traits.rolls ? 3 : 1; }

inline Grade grade_in(const Info& info, const Assessment& best, const Assessment& played) {
  // With nobody to go wrong in turn, there is nothing to hold out for.
  if (info.traits.one_player && best.proof == Proof::loss) return Grade::sound;
  if (!info.traits.rolls) return grade_of(best, played);
  const float cost = weight_of_costs(info) * cost_of(best, played);
  if (cost >= blunder_cost) return Grade::blunder;
  return std::max(grade_of(best, played), cost >= mistake_cost ? Grade::mistake : Grade::sound);
}

}  // namespace parlor::match
