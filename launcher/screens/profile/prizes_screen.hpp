// Prizes: those earned, and the progress towards the rest.
#pragma once

#include <string>
#include <vector>

#include "play/games.hpp"
#include "screens/shell/navigator.hpp"

namespace parlor::screens {

class PrizesScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    const play::Games& games;
    const profiles::Profile& profile;
  };

  explicit PrizesScreen(const Needs& needs) : needs_(needs) {}

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "prizes"; }

 private:
  std::vector<profiles::PrizeStanding> all_prizes() const;
  /// The style that it unlocks, or the game that it belongs to.
  std::string tag_of(const profiles::PrizeStanding& prize) const;
  void draw_prize(ui::Ui& ui, Rect box, const profiles::PrizeStanding& prize) const;

  Needs needs_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
