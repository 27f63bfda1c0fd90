// The list of keys that `?` opens.
#pragma once

#include <utility>
#include <vector>

#include "screens/shell/navigator.hpp"

namespace parlor::screens {

class KeysDialog : public Screen {
 public:
  KeysDialog(Navigator& navigator, std::vector<ui::KeyHelp> lines)
      : navigator_(navigator), lines_(std::move(lines)) {}

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "keys"; }

 private:
  Navigator& navigator_;
  std::vector<ui::KeyHelp> lines_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
