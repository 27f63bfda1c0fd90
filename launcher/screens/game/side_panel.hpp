// What stands beside the board during a game: its set-up, its moves, its end, and the buttons.
#pragma once

#include <cstddef>
#include <optional>

#include "screens/game/commands.hpp"
#include "screens/game/furniture.hpp"
#include "screens/game/setup_form.hpp"
#include "screens/table/move_table.hpp"

namespace parlor::screens {

class SidePanel {
 public:
  /// All must outlive it.
  SidePanel(Navigator& navigator, const play::Room& room, play::Session& session,
            GameCommands& commands)
      : room_(room), session_(session), commands_(commands), form_(navigator, room, session) {}

  /// `end` runs from 0 to 1 as the result appears, and is empty before.
  void draw(ui::Ui& ui, Rect area, const Onlooker& onlooker, std::optional<float> end);
  /// A person has played, and so has taken the set-up as it stands.
  void fold() { unfolded_.reset(); }
  PartnerPicker& partners() { return form_.partners(); }

 private:
  bool is_open() const;
  /// For an outside engine that has broken down.
  void draw_remedies(ui::Ui& ui, Rect& area);
  void draw_form(ui::Ui& ui, Rect& area);
  void draw_summary(ui::Ui& ui, Rect row, bool open);
  void draw_play(ui::Ui& ui, Rect area, std::optional<float> end);
  void draw_tools(ui::Ui& ui, Rect row, const Onlooker& onlooker);
  void draw_steps(ui::Ui& ui, Rect row);
  void draw_ways_out(ui::Ui& ui, Rect row);
  void draw_fresh_starts(ui::Ui& ui, Rect row);
  void draw_ways_on(ui::Ui& ui, Rect upper, Rect lower);
  void draw_new_game(ui::Ui& ui, Rect box);

  const play::Room& room_;
  play::Session& session_;
  GameCommands& commands_;
  SetupForm form_;
  /// As the player left it. Otherwise the form is open until play begins.
  std::optional<bool> unfolded_;
  MoveTable moves_;
  ui::Scroll form_scroll_;
  ui::Scroll end_scroll_;
};

}  // namespace parlor::screens
