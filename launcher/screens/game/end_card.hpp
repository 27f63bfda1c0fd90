// Over the moves in the side panel: the score between two, then who won and what it brought.
#pragma once

#include <optional>

#include "play/ledger.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {

struct Scoreboard {
  const Info& game;
  const profiles::Profile& owner;
  const play::Ledger& ledger;
  const match::Match& match;
  std::optional<float> end;  ///< Runs from 0 to 1 as the result appears, and is empty before.
};

/// Cut from the top of `area`. False if that leaves no room for the moves.
bool draw_standing(ui::Ui& ui, Rect& area, ui::Scroll& scroll, const Scoreboard& board);

}  // namespace parlor::screens
