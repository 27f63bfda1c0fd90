// History: the profile's games, with the way to review, import and export them.
#pragma once

#include <cstddef>
#include <optional>

#include "play/game_list.hpp"
#include "screens/shell/copier.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/pictures.hpp"

namespace parlor::screens {

class HistoryScreen : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    play::Room room;
    Pictures& pictures;
    Clipboard& clipboard;
    Toasts& toasts;
  };

  explicit HistoryScreen(const Needs& needs);

  void update() override;
  void covered() override { was_covered_ = true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  ui::KeyTable keys() override;

 private:
  const profiles::History& history() const { return needs_.room.profile.history(); }
  void set_filter(profiles::HistoryFilter filter);
  bool steer(const Input& input);

  void choose_game();
  void review();
  void analyse();
  void copy();
  void import(std::optional<play::RecordSource> source);
  void export_shown();

  void draw_game_filter(ui::Ui& ui, Rect box);
  void draw_result_filter(ui::Ui& ui, Rect box);
  void draw_list(ui::Ui& ui, Rect area);
  void draw_row(ui::Ui& ui, Rect box, std::size_t row, const ui::Touch& list);
  void draw_chosen(ui::Ui& ui, Rect area);

  Needs needs_;
  play::GameList list_;
  ui::Scroll scroll_;
  Copier copier_;
  bool was_covered_ = false;
};

}  // namespace parlor::screens
