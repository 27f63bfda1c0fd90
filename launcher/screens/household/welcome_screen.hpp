// The first screen: who is playing?
#pragma once

#include <vector>

#include "screens/shell/household.hpp"

namespace parlor::screens {

class WelcomeScreen : public Screen {
 public:
  explicit WelcomeScreen(const Household& household) : household_(household) {}

  void update() override;
  void draw(ui::Ui& ui) override;
  bool handle(const Input& input) override;
  void describe(Description& description) const override { description.screen = "profiles"; }
  void covered() override { listed_ = false; }

 private:
  void draw_greeting(ui::Ui& ui, Rect area) const;
  void draw_tiles(ui::Ui& ui, Rect window, int columns);
  void draw_tile(ui::Ui& ui, Rect box, const profiles::ProfileInfo& who);
  void draw_ways_in(ui::Ui& ui, Rect area);
  void draw_footer(ui::Ui& ui, Rect row);
  Action after_login() const;

  Household household_;
  std::vector<profiles::ProfileInfo> profiles_;
  bool listed_ = false;
  bool stay_logged_in_ = false;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
