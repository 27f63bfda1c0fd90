// Playing a game: the board and the side panel.
#pragma once

#include <optional>
#include <string>

#include "screens/game/side_panel.hpp"
#include "screens/game/spectacle.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

class GameScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    play::Room room;
    Board::Needs board;
    Clipboard& clipboard;
    Toasts& toasts;
  };

  GameScreen(const Needs& needs, play::Launch launch);

  void update() override;
  std::optional<std::chrono::steady_clock::time_point> due() const override;
  void elapse(std::chrono::milliseconds time) override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  ui::KeyTable keys() override;
  std::string game() const override { return session_.id(); }
  bool has_company() const override { return session_.ledger().partner() != nullptr; }
  play::Desk* desk() override { return &session_.desk(); }
  void covered() override;
  bool survive(const std::string& failure) override;
  std::optional<Point> locate(const std::string& target) const override;

 private:
  bool over() const { return session_.sitting() != nullptr && session_.sitting()->match().over(); }
  /// There is one whenever the session has a sitting.
  Board& board() { return spectacle_.board(); }
  void follow_news();
  Onlooker onlooker();
  void react(const Reaction& reaction);
  void turn_board();

  void draw_play(ui::Ui& ui, const Table& table, std::optional<float> end);
  void draw_trouble(ui::Ui& ui, Rect area);
  bool offers_lessons() const;
  void draw_offer(ui::Ui& ui, Rect area);
  void open_help(ToHelp::Part part = ToHelp::Part::pages);

  Needs needs_;
  bool newcomer_;  ///< The profile has never opened this game, nor its lessons.
  play::Session session_;
  Commentary commentary_{session_};
  GameCommands commands_{
      {*this, needs_.navigator, needs_.clipboard, needs_.toasts, session_, commentary_}};
  SidePanel panel_{needs_.navigator, needs_.room, session_, commands_};
  Spectacle spectacle_{needs_.board, session_.desk(), [this](const Reaction& it) { react(it); }};
  Seat facing_ = Seat::first;  ///< Who has the bottom of the board, unless it is flipped.
};

}  // namespace parlor::screens
