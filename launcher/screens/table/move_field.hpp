// The field under the board in which moves are typed.
#pragma once

#include <string>
#include <utility>

#include "screens/table/gestures.hpp"
#include "ui/text_field.hpp"

namespace parlor::screens {

/// Once it is open it stays, for move after move, until Escape.
class MoveField {
 public:
  /// A move, or why the text is none, goes to `react` as if the game had answered a click.
  MoveField(BoardPicture& picture, Gestures::React react)
      : picture_(picture), react_(std::move(react)) {}

  bool is_open() const { return open_; }
  /// Keys that the field leaves are not for the board.
  bool has_focus() const { return open_ && focused_; }
  /// Or gives it the focus again.
  void open();
  void close();

  /// From the bottom of `area`, while it is open.
  Rect cut_row(Rect& area) const;
  /// The button that opens it goes in `opener`. Where that is empty, only a script or a screen
  /// reader can press it.
  void draw(ui::Ui& ui, Rect row, Rect opener);

 private:
  void submit();

  BoardPicture& picture_;
  Gestures::React react_;
  ui::TextField field_{"typed-move"};
  std::string focus_wanted_;
  bool open_ = false;
  bool focused_ = false;
};

}  // namespace parlor::screens
