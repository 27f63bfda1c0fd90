// How to play: a game's pages, with diagrams that it draws, and those that ask for a move.
#pragma once

#include <cstddef>
#include <vector>

#include "screens/game/lesson_board.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/pictures.hpp"

namespace parlor::screens {

class HelpScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    play::Room room;
    Board::Needs board;
    Pictures& pictures;
  };

  HelpScreen(const Needs& needs, ToHelp to);

  void update() override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override { return lesson_.handle_key(input); }
  ui::KeyTable keys() override;
  std::string game() const override { return trying() ? game_.info.id : ""; }
  play::Desk* desk() override { return &lesson_.desk(); }
  std::optional<Point> locate(const std::string& target) const override {
    return lesson_.locate(target);
  }

 private:
  using Part = ToHelp::Part;

  bool trying() const { return part_ == Part::lessons; }
  std::size_t pages() const {
    return trying() ? game_.info.lessons.size() : game_.info.pages.size();
  }
  bool on_last_page() const { return page_ + 1 == pages(); }
  void turn_to(Part part, std::size_t page);
  void turn_by(int step);
  void go_on();
  void draw_actions(ui::Ui& ui, Rect row);
  void draw_words(ui::Ui& ui, Rect area);
  void draw_footer(ui::Ui& ui, Rect row);

  Needs needs_;
  plugin::Entry game_;
  std::vector<ui::KeyHelp> game_keys_;
  Part part_;
  std::size_t page_ = 0;
  bool started_ = false;
  bool asked_ = false;  ///< The last frame asked for a move.
  LessonBoard lesson_{needs_.room, needs_.board};
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
