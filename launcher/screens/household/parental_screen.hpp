// Parental controls: each profile's allowance, hours and games.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "play/games.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::screens {

class ParentalScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Toasts& toasts;
    const profiles::Store& store;
    const play::Games& games;
  };

  ParentalScreen(const Needs& needs, profiles::Approval approval);

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override {
    description.screen = "parental-controls";
  }

 private:
  struct Ward {
    profiles::ProfileInfo info;
    profiles::Limits limits;
  };

  const Ward& ward() const { return wards_[chosen_]; }
  void choose(std::size_t at);
  void give_time();
  void set_limits(const profiles::Limits& limits);
  void remove_pin();
  bool succeeded(const Result<profiles::Done>& change);

  void draw_actions(ui::Ui& ui, Rect row);
  void draw_ward(ui::Ui& ui, Rect box, std::size_t at);
  void draw_guest_access(ui::Ui& ui, Rect& area);
  void draw_way_round(ui::Ui& ui, Rect& area) const;

  Needs needs_;
  profiles::Approval approval_;
  std::vector<Ward> wards_;  ///< Guest is the last.
  std::size_t chosen_ = 0;
  std::optional<profiles::Week> week_;  ///< The chosen ward's, if their profile can be read.
  bool guest_needs_pin_;
  ui::Scroll list_scroll_;
  ui::Scroll limits_scroll_;
};

}  // namespace parlor::screens
