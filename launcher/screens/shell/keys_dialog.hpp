// The list of keys that `?` opens.
#pragma once

#include <vector>

#include "app/app.hpp"

namespace parlor::screens {

class KeysDialog : public Screen {
 public:
  /// Lists the screen's own shortcuts, then those that work everywhere.
  KeysDialog(App& app, std::vector<Shortcut> shortcuts);

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "keys"; }

 private:
  App& app_;
  std::vector<Shortcut> shortcuts_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
