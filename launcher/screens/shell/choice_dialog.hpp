// A dialog for picking one of any number of things.
#pragma once

#include <utility>

#include "screens/shell/navigator.hpp"

namespace parlor::screens {

class ChoiceDialog : public Screen {
 public:
  ChoiceDialog(Navigator& navigator, Pick pick) : navigator_(navigator), pick_(std::move(pick)) {}

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& /*description*/) const override {}

 private:
  void draw_choice(ui::Ui& ui, Rect row, const Choice& choice);

  Navigator& navigator_;
  Pick pick_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
