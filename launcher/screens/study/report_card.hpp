// A review's figures: how each side played, and where the game turned.
#pragma once

#include "play/analysis.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// Cut from the top of `area`. While the review is under way, it is its progress.
void draw_report_card(ui::Ui& ui, Rect& area, play::Analysis& analysis);

}  // namespace parlor::screens
