// A game's levels as one ladder, the weakest first.
#pragma once

#include <functional>
#include <string>

#include "profiles/progress/tally.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// Cut from the top of `area`. It marks the levels that have been beaten, and the one to try.
void draw_ladder(ui::Ui& ui, Rect& area, const Info& info, const profiles::GameRecord& record,
                 const std::string& chosen, const std::function<void(const std::string&)>& choose);

}  // namespace parlor::screens
