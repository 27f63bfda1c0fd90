// A profile's rating at one game, after each rated game.
#pragma once

#include "profiles/progress/tally.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

void draw_rating_chart(ui::Ui& ui, Rect area, const profiles::GameRecord& record);

}  // namespace parlor::screens
