// Playing a game: the board and the side panel.
#pragma once

#include <optional>
#include <string>

#include "play/session.hpp"
#include "screens/game/commentary.hpp"
#include "screens/shell/clipboard.hpp"
#include "screens/table/board.hpp"
#include "screens/table/move_table.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

class GameScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    play::Room room;
    Board::Needs board;
    Clipboard& clipboard;
  };

  GameScreen(const Needs& needs, play::Launch launch);

  void update() override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  ui::KeyTable keys() override;
  std::string game() const override { return session_.id(); }
  play::Desk* desk() override { return &session_.desk(); }
  void covered() override;
  bool survive(const std::string& failure) override;
  std::optional<Point> locate(const std::string& target) const override;

 private:
  bool over() const { return session_.sitting() != nullptr && session_.sitting()->match().over(); }
  void follow_news();
  void show(const play::Happening& happening);
  void show_result();
  void react(const Reaction& reaction);

  void draw_play(ui::Ui& ui, const Table& table);
  void draw_trouble(ui::Ui& ui, Rect area);
  void draw_panel(ui::Ui& ui, Rect area);
  void draw_steps(ui::Ui& ui, Rect row);
  void draw_ways_on(ui::Ui& ui, Rect row);

  void redo() { session_.with_sitting(&play::Sitting::redo); }
  void hint() { session_.with_sitting(&play::Sitting::hint); }
  void new_game(const std::string& position = {});
  void copy();
  void paste();
  void open_help();
  void open_review();

  Needs needs_;
  play::Session session_;
  Commentary commentary_{session_};
  std::optional<Board> board_;  ///< There is one whenever the session has a sitting.
  /// When the result came into view, after the last move had been shown.
  std::optional<float> result_shown_at_;
  MoveTable moves_;
  ui::Scroll panel_scroll_;
};

}  // namespace parlor::screens
