// The layout of every screen with a board: who is playing, what has happened, and the side panel.
#pragma once

#include <optional>
#include <string>

#include "match/match.hpp"
#include "play/desk.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/tone.hpp"
#include "screens/table/plates.hpp"

namespace parlor::screens {

struct Table {
  PlateRows seats;
  Rect board;
  Rect typing;  ///< For the button that opens the move field. Empty in a narrow window.
  Rect banner;
  Rect tools;  ///< The rest of the panel's title row.
  Rect panel;
};

/// Draws the side panel with Exit and the title.
Table lay_table(Navigator& navigator, ui::Ui& ui, const std::string& title);

/// The two rows of buttons at the foot of a panel.
struct PanelButtons {
  Rect upper;
  Rect lower;
};

PanelButtons cut_panel_buttons(Rect& panel);

/// The line of words under the board.
struct Banner {
  Tone tone = Tone::plain;
  std::string text;
  std::optional<profiles::Fortune> result;  ///< If it tells the result, in place of the tone.
  std::string spoken;                       ///< For a listener, if the text has a move in notation.
};

/// A win, a loss and a draw differ in their sign and their weight, as well as in colour.
struct ResultLook {
  const char* icon;
  Color fill;
  Color edge;
  Color ink;
};

ResultLook result_look(const ui::Colors& colors, profiles::Fortune fortune);

/// Says that the game is slow: in place of `banner` while it keeps the player waiting, and
/// otherwise where there is nothing else to say.
Banner minding_pace(Banner banner, const play::Desk& desk, const std::string& game);

/// `entrance` runs from 0 to 1 as it appears.
void draw_banner(ui::Ui& ui, Rect area, const Banner& banner, float entrance = 1);

/// Fills in the game, the moves, the result and the position.
void describe_match(Description& description, const Info& info, const match::Match& match);

}  // namespace parlor::screens
