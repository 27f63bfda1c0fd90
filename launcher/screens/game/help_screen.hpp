// How to play: a game's pages, with diagrams that it draws.
#pragma once

#include <cstddef>
#include <vector>

#include "play/games.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/pictures.hpp"

namespace parlor::screens {

class HelpScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    const play::Games& games;
    Pictures& pictures;
  };

  HelpScreen(const Needs& needs, const Info& info, std::vector<ui::KeyHelp> game_keys);

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  ui::KeyTable keys() override;

 private:
  bool on_last_page() const { return page_ + 1 == game_.info.pages.size(); }
  void turn_to(std::size_t page);
  void go_on();
  void draw_words(ui::Ui& ui, Rect area);
  void draw_footer(ui::Ui& ui, Rect row);

  Needs needs_;
  plugin::Entry game_;
  std::vector<ui::KeyHelp> game_keys_;
  std::size_t page_ = 0;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
