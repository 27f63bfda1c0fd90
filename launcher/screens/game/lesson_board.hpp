// The board of a page that asks for a move, and what it says to a try.
#pragma once

#include <optional>
#include <string>

#include "play/lesson.hpp"
#include "screens/table/board.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

/// Any call may throw plugin::Failure.
class LessonBoard {
 public:
  LessonBoard(const play::Room& room, const Board::Needs& needs) : needs_(needs), desk_(room) {}

  /// Not from within a step of the desk.
  void open(const Info& game, const Lesson& lesson);
  void close();

  /// Takes a wrong move back, once it has been seen.
  void update();
  void draw(ui::Ui& ui, Rect area);
  bool handle_key(const ui::Input& input) { return board_ && board_->handle_key(input); }
  std::optional<Point> locate(const std::string& target) const;

  play::Desk& desk() { return desk_; }
  bool done() const { return stage_ == Stage::done; }
  /// Empty until a move has been tried.
  const Banner& said() const { return said_; }
  /// The lesson's own, or the answer once a move has been wrong.
  const std::string& pointed() const { return pointed_; }

 private:
  enum class Stage : std::uint8_t { asking, wrong, done };

  void take_up(Result<play::LessonTask> task);
  void react(const Reaction& reaction);
  void judge(const Result<play::LessonTry>& tried);

  Board::Needs needs_;
  play::Desk desk_;
  play::LessonTask task_;
  std::optional<Board> board_;
  Stage stage_ = Stage::asking;
  std::string praise_;
  std::string pointed_;
  Banner said_;
};

}  // namespace parlor::screens
