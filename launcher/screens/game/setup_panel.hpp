// The side panel's choices: mode, level, who goes first, and the game's own options.
#pragma once

#include "play/session.hpp"

namespace parlor::screens {

/// Cuts what it uses from the top of `area`.
void draw_setup(ui::Ui& ui, Rect& area, Session& session, const profiles::Profile& profile);

}  // namespace parlor::screens
