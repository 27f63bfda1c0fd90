// The side panel's choices: mode, level, who goes first, and the game's own options.
#pragma once

#include "play/session.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// Cuts what it uses from the top of `area`. `record` is the profile's at this game.
void draw_setup(ui::Ui& ui, Rect& area, play::Session& session, const profiles::GameRecord& record);

}  // namespace parlor::screens
