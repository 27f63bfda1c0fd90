// A bar for each of the last seven days, over a table of the time at each game.
#pragma once

#include "play/games.hpp"
#include "profiles/progress/week.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// The bars under a sentence or two, for a narrow place. Cut from the top of `area`.
void draw_week_in_brief(ui::Ui& ui, Rect& area, const profiles::Week& week,
                        const play::Games& games);

float week_chart_height(const profiles::Week& week);
void draw_week_chart(ui::Ui& ui, Rect area, const profiles::Week& week, const play::Games& games);

}  // namespace parlor::screens
