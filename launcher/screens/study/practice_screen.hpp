// Practice: positions from the profile's own mistakes, to find the move that was missed.
#pragma once

#include <memory>
#include <optional>

#include "play/drill.hpp"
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
  bool handle(const Input& input) override { return drill_ && board_->handle_key(input); }
  std::string game() const override { return drill_ ? drill_->puzzle().game : ""; }
  play::Desk* desk() override { return &desk_; }
  std::optional<Point> locate(const std::string& target) const override;

 private:
  bool asking() const { return drill_->phase() == play::Drill::Phase::asking; }
  Banner banner() const;
  void next();
  void take_up(std::unique_ptr<play::Drill> drill);
  void react(const Reaction& reaction);
  void follow_news();
  void conclude(const play::Judged& answer);
  void reveal();
  void draw_panel(ui::Ui& ui, Rect area);

  Needs needs_;
  play::Desk desk_{needs_.room};
  bool started_ = false;
  std::unique_ptr<play::Drill> drill_;  ///< Null while it loads, or with nothing to practise.
  std::optional<Board> board_;
  Banner banner_;
};

}  // namespace parlor::screens
