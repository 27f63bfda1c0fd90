// Playing a game: the board and the side panel.
#pragma once

#include "play/session.hpp"

namespace parlor::screens {

class GameScreen : public Screen {
 public:
  GameScreen(App& app, Launch launch) : app_(app), session_(app, std::move(launch)) {}

  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  std::vector<Shortcut> shortcuts() const override;
  std::string game() const override { return session_.id(); }
  void update() override;
  void covered() override { session_.stop_thinking(); }
  bool survive(const std::string& failure) override;
  std::optional<Point> locate(const std::string& target) const override;

 private:
  void draw_play(ui::Ui& ui, const Table& table);
  void draw_trouble(ui::Ui& ui, Rect area);
  void draw_buttons(ui::Ui& ui, Rect area);
  SeatPlate plate(Seat seat) const;
  void new_game(const std::string& position = {});
  void paste();
  void open_help();
  void open_review();

  App& app_;
  Session session_;
  MoveTable moves_;
  ui::Scroll panel_scroll_;
};

}  // namespace parlor::screens
