// Profile: ratings, records, streaks and play time.
#pragma once

#include <string>
#include <vector>

#include "app/app.hpp"

namespace parlor::screens {

class ProfileScreen : public Screen {
 public:
  explicit ProfileScreen(App& app);

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;

 private:
  void draw_actions(ui::Ui& ui, Rect row);
  void draw_limits(ui::Ui& ui, Rect& area);
  void draw_totals(ui::Ui& ui, Rect row) const;
  void draw_game(ui::Ui& ui, Rect& area);
  void draw_levels(ui::Ui& ui, Rect area, const std::vector<Level>& levels) const;
  std::vector<std::string> game_ids() const;
  std::vector<Level> levels_to_list() const;

  App& app_;
  std::string game_;  ///< The one whose rating and record are shown.
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
