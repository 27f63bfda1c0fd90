// A profile's record at one game, by mode and level.
#pragma once

#include "app/app.hpp"

namespace parlor::screens {

/// Three columns at the right of a row: won, lost and tied.
struct ScoreColumns {
  float width = 0;
  TextStyle style;
};

void draw_score_heading(ui::Ui& ui, Rect row, const ScoreColumns& columns);
void draw_score(ui::Ui& ui, Rect row, const std::string& name, const profiles::Score& score,
                const ScoreColumns& columns);

class RecordDialog : public Screen {
 public:
  RecordDialog(App& app, Info info) : app_(app), info_(std::move(info)) {}

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;

 private:
  App& app_;
  Info info_;
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
