// What stands beside the board of a network game: the invitation, the moves, the end, the buttons.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "play/network/visit.hpp"
#include "screens/game/furniture.hpp"
#include "screens/table/move_table.hpp"

namespace parlor::screens {

/// Cut from the top of `area`.
void draw_code(ui::Ui& ui, Rect& area, const std::string& title, const std::string& code);

class NetworkPanel {
 public:
  struct Commands {
    Action copy_invitation;
    Action withdraw;
    Action undo;
    Action resign;
    Action review;
  };

  /// The visit and the profile must outlive it.
  NetworkPanel(play::Visit& visit, const profiles::Profile& profile, Commands commands)
      : visit_(visit), profile_(profile), commands_(std::move(commands)) {}

  /// The visit is seated. `end` is as for a SidePanel.
  void draw(ui::Ui& ui, Rect area, const Onlooker& onlooker, std::optional<float> end);

 private:
  void draw_invitation(ui::Ui& ui, Rect area);
  void draw_play(ui::Ui& ui, Rect area, std::optional<float> end);
  void draw_wishes(ui::Ui& ui, Rect row);
  void draw_answers(ui::Ui& ui, Rect row, network::Wish wish);
  void draw_ways_on(ui::Ui& ui, Rect row);
  Action asking_for(network::Wish wish);

  play::Visit& visit_;
  const profiles::Profile& profile_;
  Commands commands_;
  MoveTable moves_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
