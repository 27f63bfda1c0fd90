// What Practice says of a drill: in its panel, and under the board.
#pragma once

#include <string>

#include "play/practice.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

std::string task_sentence(const play::Drill& drill);
Banner after_try(const play::Drill& drill, const play::Judged& answer);
Banner after_reply(const play::Drill& drill, const play::Replied& reply);

/// The goal, the difficulty, and the reason for the last try or for the move that was shown.
void draw_drill_card(ui::Ui& ui, Rect area, const play::Drill& drill);
/// It is cut from the bottom of `area`.
void draw_practice_count(ui::Ui& ui, Rect& area, const play::Practice& practice);

}  // namespace parlor::screens
