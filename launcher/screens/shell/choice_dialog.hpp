// A dialog for picking one of any number of things.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/app.hpp"

namespace parlor::screens {

class ChoiceDialog : public Screen {
 public:
  using Choose = std::function<void(const std::string& id)>;

  /// `present` is the id that is marked. `choose` is called once the dialog has closed.
  ChoiceDialog(App& app, std::string title, std::vector<Choice> choices, std::string present,
               Choose choose);

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& /*description*/) const override {}

 private:
  void draw_choice(ui::Ui& ui, Rect row, const Choice& choice);

  App& app_;
  std::string title_;
  std::vector<Choice> choices_;
  std::string present_;
  Choose choose_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
