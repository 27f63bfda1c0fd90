// The Profile screen's two charts.
#pragma once

#include "app/app.hpp"

namespace parlor::screens {

/// The rating after each rated game.
void draw_rating_chart(ui::Ui& ui, Rect area, const profiles::GameRecord& record);

/// A bar for each of the last seven days, over a table of the time at each game.
void draw_week_chart(const App& app, ui::Ui& ui, Rect area, const profiles::Week& week);
float week_chart_height(const profiles::Week& week);

}  // namespace parlor::screens
