// The score against each person that a profile has played.
#pragma once

#include <vector>

#include "play/games.hpp"
#include "profiles/progress/tally.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// Cut from the top of `area`. It takes nothing if there are no rivals.
void draw_rivals(ui::Ui& ui, Rect& area, const std::vector<profiles::Rival>& rivals,
                 const play::Games& games);

}  // namespace parlor::screens
