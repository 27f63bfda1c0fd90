// Practice: a game's puzzles, or positions from the profile's own mistakes.
#pragma once

#include <optional>

#include "play/practice.hpp"
#include "screens/table/board.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

class PracticeScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    play::Room room;
    Board::Needs board;
  };

  explicit PracticeScreen(const Needs& needs) : needs_(needs) {}

  void update() override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override {
    return practice_.drill() != nullptr && board_->handle_key(input);
  }
  ui::KeyTable keys() override;
  std::string game() const override;
  play::Desk* desk() override { return &desk_; }
  std::optional<Point> locate(const std::string& target) const override;

 private:
  bool asking() const;
  Banner banner() const;
  void pick_source();
  void take_up(const play::Drill& drill);
  void react(const Reaction& reaction);
  void follow_news();
  void conclude(const play::Judged& answer);
  void reveal();
  void draw_play(ui::Ui& ui, const Table& table);
  void draw_vacancy(ui::Ui& ui, Rect area);
  void draw_panel(ui::Ui& ui, Rect area);
  void draw_finder(ui::Ui& ui, Rect box, ui::Look look);

  Needs needs_;
  play::Desk desk_{needs_.room};
  play::Practice practice_{needs_.room, desk_, [this](auto& drill) { take_up(drill); }};
  bool started_ = false;
  std::optional<Board> board_;  ///< There is one whenever there is a drill.
  Banner banner_;
};

}  // namespace parlor::screens
