// Profile: ratings, records, streaks and play time.
#pragma once

#include <string>
#include <vector>

#include "play/games.hpp"
#include "screens/shell/household.hpp"

namespace parlor::screens {

class ProfileScreen : public Screen {
 public:
  struct Needs {
    Household household;
    const play::Games& games;
    profiles::Profile& profile;
  };

  explicit ProfileScreen(const Needs& needs);

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;

 private:
  void lift_limits();
  void set_crest(const profiles::Crest& crest);
  /// The installed games, then any that have a record but are no longer installed.
  std::vector<Choice> games_to_list() const;
  std::vector<Level> levels_to_list() const;

  void draw_actions(ui::Ui& ui, Rect row);
  void draw_limits(ui::Ui& ui, Rect& area);
  void draw_totals(ui::Ui& ui, Rect& area) const;
  void draw_game(ui::Ui& ui, Rect& area);
  void draw_levels(ui::Ui& ui, Rect area, const std::vector<Level>& levels) const;

  Needs needs_;
  std::vector<profiles::ProfileInfo> household_ = needs_.household.store.list();
  std::string game_;  ///< The one whose rating and record are shown.
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
