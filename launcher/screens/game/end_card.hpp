// The end of a game, in the side panel: who won and why, and what it brought.
#pragma once

#include "play/session.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// The session's game has ended. Gives the height that it takes from the top of `area`.
/// `entrance` runs from 0 to 1 as it appears.
float draw_end_card(ui::Ui& ui, Rect area, const play::Session& session, float entrance);

}  // namespace parlor::screens
