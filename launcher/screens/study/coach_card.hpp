// The card under the board that says what went wrong, and plays it out.
#pragma once

#include "play/analysis.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

inline constexpr float coach_card_height = 76;

/// The analysis must be at a mistake.
void draw_coach_card(ui::Ui& ui, Rect area, play::Analysis& analysis);

}  // namespace parlor::screens
