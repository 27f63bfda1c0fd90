// Home: a card for each game.
#pragma once

#include "app/app.hpp"

namespace parlor::screens {

class HomeScreen : public Screen {
 public:
  explicit HomeScreen(App& app) : app_(app) {}

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.screen = "home"; }
  bool handle(const Input& input) override;

 private:
  void draw_header(ui::Ui& ui, Rect row);
  void draw_places(ui::Ui& ui, Rect row);
  void draw_card(ui::Ui& ui, Rect box, const plugin::Entry& game);
  void draw_vacancy(ui::Ui& ui, Rect box);
  void draw_record(ui::Ui& ui, Rect box, const Info& info);
  bool under_way(const std::string& game);

  App& app_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
