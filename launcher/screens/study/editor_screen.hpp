// Setting up a position by hand, to play on from it or to analyse it.
#pragma once

#include <memory>
#include <optional>

#include "play/position_editor.hpp"
#include "screens/table/board.hpp"
#include "screens/table/table.hpp"
#include "screens/table/table_needs.hpp"

namespace parlor::screens {

class EditorScreen : public Screen {
 public:
  using Needs = TableNeeds;

  EditorScreen(const Needs& needs, ToEditor asked) : needs_(needs), asked_(std::move(asked)) {}

  void update() override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override { return board_ && board_->handle_key(input); }
  ui::KeyTable keys() override;
  std::string game() const override { return asked_.spot.game; }
  play::Desk* desk() override { return &desk_; }
  std::optional<Point> locate(const std::string& target) const override;

 private:
  Banner banner() const;
  void take_up(play::PositionEditor::Opened opened);
  void follow_editor();
  void react(const Reaction& reaction);
  /// Once the edits so far have been made, if the position is possible.
  void with_spot(std::function<void(const play::Spot&)> use);
  void play_on(const play::Spot& spot);
  void copy(const play::Spot& spot);

  void draw_form(ui::Ui& ui, Rect& area);
  void draw_buttons(ui::Ui& ui, const PanelButtons& rows);

  Needs needs_;
  ToEditor asked_;
  play::Desk desk_{needs_.room};
  bool started_ = false;
  std::unique_ptr<play::PositionEditor> editor_;  ///< Null while it is being opened.
  std::optional<Board> board_;
  plugin::Line shown_;
  Banner said_;  ///< Until the position changes.
  ui::Scroll form_scroll_;
};

}  // namespace parlor::screens
