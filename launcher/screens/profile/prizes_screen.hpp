// Prizes: those earned, and the progress towards the rest.
#pragma once

#include <vector>

#include "app/app.hpp"

namespace parlor::screens {

class PrizesScreen : public Screen {
 public:
  explicit PrizesScreen(App& app) : app_(app) {}

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "prizes"; }

 private:
  std::vector<profiles::PrizeStanding> all_prizes() const;
  void draw_prize(ui::Ui& ui, Rect box, const profiles::PrizeStanding& prize) const;
  std::string tag_of(const profiles::PrizeStanding& prize) const;

  App& app_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
