// How one game of a history looks: as a row of the list, and in the card beside it.
#pragma once

#include "play/games.hpp"
#include "profiles/saved_game.hpp"
#include "screens/shell/pictures.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// What a row says, over a ground that has been drawn.
void draw_game_row(ui::Ui& ui, Rect box, const play::Games& games,
                   const profiles::GameSummary& game);

/// The last position, the players, the occasion and the first moves.
void draw_game_details(ui::Ui& ui, Rect area, const play::Games& games, Pictures& pictures,
                       const profiles::SavedGame& game);

}  // namespace parlor::screens
