// How to play: a game's pages, with diagrams that it draws.
#pragma once

#include "app/app.hpp"

namespace parlor::screens {

class HelpScreen : public Screen {
 public:
  HelpScreen(App& app, const Info& info, std::vector<Shortcut> keys);

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;

 private:
  void turn_to(std::size_t page);
  void draw_footer(ui::Ui& ui, Rect row);

  App& app_;
  plugin::Entry game_;
  std::vector<Shortcut> keys_;
  std::size_t page_ = 0;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
