// Home: a card for each game.
#pragma once

#include "play/room.hpp"
#include "screens/shell/clipboard.hpp"
#include "screens/shell/household.hpp"
#include "screens/shell/pictures.hpp"

namespace parlor::screens {

class HomeScreen : public Screen {
 public:
  struct Needs {
    Household household;
    const play::Games& games;
    profiles::Profile& profile;
    Pictures& pictures;
    Clipboard& clipboard;
  };

  explicit HomeScreen(const Needs& needs) : needs_(needs) {}

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "home"; }
  bool handle(const Input& input) override;
  ui::KeyTable keys() override;

 private:
  Action going(Route route);
  void ask_for_more_time();
  void import(play::RecordSource source);

  void draw_header(ui::Ui& ui, Rect row);
  void draw_places(ui::Ui& ui, Rect row);
  void draw_time_left(ui::Ui& ui, Rect& area);
  void draw_vacancy(ui::Ui& ui, Rect box);

  Needs needs_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
