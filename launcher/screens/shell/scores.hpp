// Rows of games won, lost and tied.
#pragma once

#include <string>
#include <vector>

#include "profiles/progress/tally.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// Three columns at the right of a row.
struct ScoreColumns {
  float width = 0;
  TextStyle style;
};

/// As wide as their headings need, and at least `narrowest`.
ScoreColumns score_columns(ui::Ui& ui, float narrowest, TextStyle style);

void draw_score(ui::Ui& ui, Rect row, const std::string& name, const profiles::Score& score,
                const ScoreColumns& columns);

void draw_score_heading(ui::Ui& ui, Rect row, const ScoreColumns& columns);

/// Those that have a result, since a row of dashes says nothing.
std::vector<Level> levels_played(std::vector<Level> levels, const profiles::GameRecord& record);

/// Network games have a row once there is one.
inline std::size_t mode_score_rows(const profiles::GameRecord& record) {
  return record.network.games() > 0 ? 4 : 3;
}

/// The heading and a row for each mode, in the first `mode_score_rows` of `rows`.
void draw_mode_scores(ui::Ui& ui, const ui::Grid& rows, const profiles::GameRecord& record,
                      const ScoreColumns& columns);

}  // namespace parlor::screens
