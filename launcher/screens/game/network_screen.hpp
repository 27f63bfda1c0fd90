// Playing a friend at another computer, from the invitation on.
#pragma once

#include <optional>
#include <string>

#include "play/network/exchange.hpp"
#include "screens/game/network_panel.hpp"
#include "screens/game/spectacle.hpp"
#include "screens/shell/household.hpp"
#include "screens/table/table.hpp"
#include "screens/table/table_needs.hpp"

namespace parlor::screens {

class NetworkScreen : public Screen {
 public:
  struct Needs {
    TableNeeds table;
    Household household;
    play::Exchange& exchange;
  };

  NetworkScreen(const Needs& needs, const play::Approach& approach);

  void update() override;
  std::optional<std::chrono::steady_clock::time_point> due() const override { return visit_.due(); }
  void elapse(std::chrono::milliseconds time) override { correspondence().elapse(time); }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  ui::KeyTable keys() override;
  std::string game() const override { return visit_.seated() ? correspondence().game() : ""; }
  play::Desk* desk() override { return &correspondence().desk(); }
  bool survive(const std::string& failure) override;
  std::optional<Point> locate(const std::string& target) const override;

 private:
  play::Correspondence& correspondence() const { return visit_.correspondence(); }
  Banner banner() const;
  Onlooker onlooker();
  void react(const Reaction& reaction);
  void draw_play(ui::Ui& ui, const Table& table);
  void draw_absence(ui::Ui& ui, const Table& table);

  void copy_invitation();
  void withdraw();
  void undo();
  void resign();
  void review();
  void open_help();
  void ask_for_leave();

  Needs needs_;
  play::Visit visit_;
  Spectacle spectacle_{needs_.table.board, correspondence().desk(),
                       [this](const Reaction& reaction) { react(reaction); }};
  NetworkPanel panel_;
  Banner said_;                 ///< Until the game next changes.
  std::size_t said_after_ = 0;  ///< That many deeds.
  bool flipped_ = false;
};

}  // namespace parlor::screens
