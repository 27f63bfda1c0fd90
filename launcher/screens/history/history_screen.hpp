// History: the profile's games, with the way to review, import and export them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"

namespace parlor::screens {

class HistoryScreen : public Screen {
 public:
  explicit HistoryScreen(App& app) : app_(app), copier_(app.mailbox()) {}

  void update() override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  std::vector<Shortcut> shortcuts() const override;

 private:
  const profiles::History& history() const { return app_.profile().history(); }
  profiles::HistoryFilter filter() const;
  void refilter();
  void select(std::size_t row);
  bool steer(const Input& input);

  void choose_game();
  void review();
  void copy();
  void export_shown();

  void draw_filters(ui::Ui& ui, Rect row);
  void draw_list(ui::Ui& ui, Rect area);
  void draw_row(ui::Ui& ui, Rect box, std::size_t row, bool keyboard);
  void draw_chosen(ui::Ui& ui, Rect area);

  App& app_;
  std::string game_;               ///< The filter; empty for all.
  std::size_t result_ = 0;         ///< Which of the filters by result.
  std::size_t known_ = 0;          ///< The history's size when `rows_` was made.
  std::vector<std::size_t> rows_;  ///< Indices into the history, newest first.
  std::size_t selected_ = 0;
  std::optional<profiles::SavedGame> chosen_;  ///< The selected row's.
  ui::Scroll scroll_;
  base::Worker copier_;
};

}  // namespace parlor::screens
