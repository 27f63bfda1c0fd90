// Parental controls: each profile's allowance, hours and games.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "app/app.hpp"

namespace parlor::screens {

/// Asks for the guardian PIN, or for a new one if none is set, and then opens the screen.
void open_parental_controls(App& app);

class ParentalScreen : public Screen {
 public:
  ParentalScreen(App& app, profiles::Approval approval);

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override {
    description.screen = "parental-controls";
  }

 private:
  struct Ward {
    profiles::ProfileInfo info;
    profiles::Limits limits;
  };

  void draw_actions(ui::Ui& ui, Rect row);
  void draw_ward(ui::Ui& ui, Rect box, std::size_t at);
  void draw_guest_access(ui::Ui& ui, Rect& area);
  void draw_way_round(ui::Ui& ui, Rect& area) const;
  void draw_allowance(ui::Ui& ui, Rect& area);
  void draw_hours(ui::Ui& ui, Rect& area);
  void draw_games(ui::Ui& ui, Rect& area);

  const Ward& ward() const { return wards_[chosen_]; }
  std::string summary_of(const Ward& ward) const;
  void change_limits(const std::function<void(profiles::Limits&)>& edit);
  void allow_game(const std::string& id, bool allowed);
  bool succeeded(const Result<profiles::Done>& change);

  App& app_;
  profiles::Approval approval_;
  std::vector<Ward> wards_;  ///< Guest is the last.
  std::size_t chosen_ = 0;
  bool guest_needs_pin_;
  ui::Scroll list_scroll_;
  ui::Scroll limits_scroll_;
};

}  // namespace parlor::screens
